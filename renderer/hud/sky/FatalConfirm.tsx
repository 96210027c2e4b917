import { closePanel, confirmFatal } from '@renderer/input/turn';
import { Button, classes } from '@renderer/ui';
import { TRACK } from '@shared/content/madness';
import { useId } from 'react';
import { Sign } from '../pieces/symbols';
import { useBattle } from '../useBattle';
import { usePanel } from '../usePanel';
import styles from './Announcements.module.css';

export function FatalConfirm() {
  const isEnemyRoll = useBattle(({ phase }) => phase.kind === 'enemyRoll');
  const panel = usePanel();
  const textId = useId();
  return (
    <div
      {...panel}
      role="alertdialog"
      aria-label="This roll is fatal"
      aria-describedby={textId}
      className={classes('cut', styles.fatal)}
      // The key that fires can never be the key that confirms.
      onKeyDown={(event) => event.code === 'Space' && event.preventDefault()}
      onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
    >
      <Sign name="skull" />
      <div>
        <strong className="display">This roll is fatal</strong>
        <p id={textId}>
          Madness reaches {TRACK.deathSlot} and the run ends.{' '}
          {isEnemyRoll ? 'A reroll may save you.' : 'The shell still flies.'}
        </p>
      </div>
      <Button size="small" autoFocus onClick={closePanel}>
        Go Back
      </Button>
      <Button size="small" variant="danger" onClick={confirmFatal}>
        {isEnemyRoll ? 'Accept Anyway' : 'Fire Anyway'}
      </Button>
    </div>
  );
}
