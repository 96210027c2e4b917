import { useGame } from '@renderer/game/store';
import { End } from './end/End';
import { isDescent } from './parts/useDescent';
import { Road } from './road/Road';

/** Whatever covers the stage in a Descent: a scene between fights, or its end. */
export function DescentScreen() {
  // Nothing in a fight, whose view changes at every tick.
  const run = useGame(({ view }) =>
    isDescent(view) && (view.descent.scene || view.phase.kind === 'gameOver') ? view : null,
  );
  if (!run) return null;
  const { phase, descent } = run;
  if (phase.kind === 'gameOver') return <End result={phase.result} />;
  return descent.scene && <Road run={run} scene={descent.scene} />;
}
