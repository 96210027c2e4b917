import { useGame } from './game/store';
import { Hud } from './hud';
import { Coach } from './meta';
import { ErrorBoundary } from './screens/ErrorBoundary';
import { StorageWarning } from './screens/notices/StorageWarning';
import { Toasts } from './screens/notices/Toasts';
import { isBattleCovered } from './screens/run/PhaseScreen';
import { Screens } from './screens/Screens';
import { Stage } from './stage/Stage';

function Battle() {
  const covered = useGame(isBattleCovered);
  return (
    <div style={{ visibility: covered ? 'hidden' : undefined }}>
      <Hud />
    </div>
  );
}

/** The layers of the frame, back to front. */
export function App() {
  return (
    <ErrorBoundary>
      <main>
        <Stage />
        <Battle />
        <Coach />
        <Screens />
        <StorageWarning />
        <Toasts />
      </main>
    </ErrorBoundary>
  );
}
