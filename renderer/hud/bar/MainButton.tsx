import { useAim } from '@renderer/game/aim';
import { Prompt } from '@renderer/input';
import { heldButton } from '@renderer/input/mouse';
import { act, forecastOf, mainAction } from '@renderer/input/turn';
import { useTurn } from '@renderer/input/turnState';
import { Button, Tooltip } from '@renderer/ui';
import { Sign } from '../pieces/symbols';
import { useBattle, useCanPlay } from '../useBattle';
import styles from './ControlBar.module.css';

const WORDING = {
  roll: { name: 'Roll', tip: 'Roll the marked number of black dice, and all your green ones.' },
  fire: { name: 'Fire', tip: 'Commit to the roll, and fire.' },
  accept: { name: 'Accept', tip: 'Take the enemy’s tentacles as they lie.' },
};

/** Always does the next thing in the turn; between turns, it hurries. */
export function MainButton() {
  const weapon = useAim((aim) => aim.weapon);
  const action = useBattle((view) => mainAction(view, weapon));
  const isFatal = useBattle((view) => forecastOf(view, weapon)?.fatal === true) && action !== 'roll';
  const isCoolingDown = useTurn((turn) => turn.coolingDown);
  const canPlay = useCanPlay();

  // The keys keep the two apart, so that letting go of Hurry cannot click Roll.
  if (!action) {
    return (
      <Tooltip key="hurry" content="Hold to speed things up.">
        <Button
          aria-label="Hurry"
          data-coach="fire"
          disabled={!canPlay}
          className={styles.main}
          {...(canPlay && heldButton('hurry'))}
        >
          <span>Hurry</span>
          <Prompt action="hurry" />
        </Button>
      </Tooltip>
    );
  }
  const { name, tip } = WORDING[action];
  return (
    <Tooltip key="act" content={isFatal ? 'This roll is fatal. You will be asked to confirm.' : tip}>
      <Button
        aria-label={name}
        variant={isFatal ? 'danger' : 'primary'}
        data-coach="fire"
        disabled={!canPlay || isCoolingDown}
        className={styles.main}
        onClick={act}
      >
        <span>
          {isFatal && <Sign name="skull" />} {name}
        </span>
        <Prompt action="act" />
      </Button>
    </Tooltip>
  );
}
