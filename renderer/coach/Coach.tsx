import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { useEffect } from 'react';
import { Graduation, LessonComplete, LessonFailed } from './Debrief';
import { Guide } from './Guide';
import { Hint } from './Hint';

function Training({ paused }: { paused: boolean }) {
  const phase = useGame((game) => game.view?.phase);
  const isWrecked = useGame(({ view }) => view?.battle?.tanks[view.player.tank]?.health === 0);
  // However Training was begun, it need not be offered again.
  useEffect(() => void request('markTrainingOffered'), []);

  if (paused) return null;
  if (phase?.kind === 'gameOver') return phase.result.cause === 'graduated' && <Graduation />;
  if (phase?.kind === 'roundComplete')
    return isWrecked ? (
      <LessonFailed round={phase.summary.round} />
    ) : (
      <LessonComplete round={phase.summary.round} />
    );
  return <Guide />;
}

/** All that teaches during play: the lessons of Training, and the hints of a real run. */
export function Coach() {
  const session = useGame((game) => game.session);
  const mode = useGame((game) => game.view?.setup.mode);
  const wantsHints = useGame((game) => game.settings.hints);
  if (!session || session.replay || !mode) return null;
  if (mode === 'training') return <Training paused={session.paused} />;
  // A hint that is seen is stored, and the Firing Range stores nothing.
  return wantsHints && mode !== 'range' && <Hint />;
}
