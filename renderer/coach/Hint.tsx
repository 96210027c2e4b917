import { request } from '@renderer/game/connection';
import { gameEvents } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { playableView } from '@renderer/input/turnState';
import { classes, Glyph } from '@renderer/ui';
import type { HintId } from '@shared/content/hints';
import { t } from '@shared/messages';
import type { PhaseView } from '@shared/view';
import { useEffect, useState } from 'react';
import styles from './Coach.module.css';
import { Line } from './Line';
import { Perch } from './Perch';
import { foremost, hintForEvent, hintsForView, holdsIn } from './triggers';

const isChoice = (kind: PhaseView['kind']): boolean =>
  kind === 'roll' || kind === 'aim' || kind === 'enemyRoll';
const isNew = (id: HintId): boolean => !useGame.getState().profile.progress.hintsSeen.includes(id);

/**
 * One hint at a time, and none on a timer: a hint stays until the player has made their next
 * choice, so that it can be read at any pace.
 */
function useHint(): HintId | null {
  const [hint, setHint] = useState<HintId | null>(null);

  useEffect(() => {
    let shown: HintId | null = null;
    let lastKind: PhaseView['kind'] | undefined;
    const show = (id: HintId | null) => {
      shown = id;
      setHint(id);
      if (id) void request('markHintSeen', id);
    };
    const offer = (due: HintId[]) => {
      const { view } = useGame.getState();
      const next = foremost(
        shown,
        due.filter((id) => isNew(id) && view && holdsIn(view, id)),
      );
      if (next !== shown) show(next);
    };
    const followPhase = () => {
      const { view } = useGame.getState();
      if (!view || view.phase.kind === lastKind) return;
      const hasChosen = lastKind !== undefined && isChoice(lastKind);
      lastKind = view.phase.kind;
      if (hasChosen || !view.battle) show(null);
      if (isChoice(lastKind)) offer(hintsForView(view));
    };

    followPhase();
    const stopFollowing = useGame.subscribe(followPhase);
    const stopListening = gameEvents.listen(({ event }) => {
      const id = hintForEvent(event);
      if (id) offer([id]);
    });
    return () => {
      stopFollowing();
      stopListening();
    };
  }, []);

  return hint;
}

export function Hint() {
  const hidden = useGame((game) => playableView(game) === null);
  const hint = useHint();
  return (
    <Perch aria-live="polite">
      {hint && !hidden && (
        <p key={hint} role="note" aria-label={t('coach.hint')} className={classes('cut', styles.hint)}>
          <Glyph name="info" />
          <span>
            <Line id={`hints.${hint}`} />
          </span>
        </p>
      )}
    </Perch>
  );
}
