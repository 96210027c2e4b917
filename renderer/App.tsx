import { lazy, Suspense } from 'react';
import { afterPaint } from './game/paint';
import { useGame } from './game/store';
import { Hud } from './hud';
import { Coach } from './coach/Coach';
import { ErrorBoundary } from './screens/ErrorBoundary';
import { JobProgress } from './screens/notices/JobProgress';
import { StorageWarning } from './screens/notices/StorageWarning';
import { Toasts } from './screens/notices/Toasts';
import { battleCover } from './screens/run/PhaseScreen';
import { Screens } from './screens/Screens';

// Pixi is half of all the code, and the menu can be used without it.
const Stage = lazy(async () => {
  await afterPaint();
  return { default: (await import('./stage/Stage')).Stage };
});

/** `visibility` is inherited, so it restyles the whole HUD. The other does not, but would keep a paused page at work. */
const HIDDEN_BY = { pause: { visibility: 'hidden' }, screen: { contentVisibility: 'hidden' } } as const;

function Battle() {
  const cover = useGame(battleCover);
  return (
    <div style={{ position: 'absolute', inset: 0, ...(cover && HIDDEN_BY[cover]) }}>
      <Hud />
    </div>
  );
}

/** The layers of the frame, back to front. */
export function App() {
  // No component is memoised, so this draws every one again in a new language, and each keeps its state.
  useGame((game) => game.wording);
  return (
    <ErrorBoundary>
      <main>
        <Suspense>
          <Stage />
        </Suspense>
        <Battle />
        <Coach />
        <Screens />
        <JobProgress />
        <StorageWarning />
        <Toasts />
      </main>
    </ErrorBoundary>
  );
}
