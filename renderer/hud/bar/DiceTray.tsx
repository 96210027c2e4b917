import { classes, formatPercent, Icon } from '@renderer/ui';
import { NERVE } from '@shared/content/madness';
import type { RollView } from '@shared/view';
import { useNews } from '../news/news';
import { Sign } from '../pieces/symbols';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import bar from './ControlBar.module.css';
import styles from './Dice.module.css';
import { DiceChoice, Risk } from './DiceChoice';
import { RolledDice } from './RolledDice';

function Worth({ roll, isEnemyRoll }: { roll: RollView; isEnemyRoll: boolean }) {
  const damage = `+${formatPercent(roll.force - 1)}`;
  const tip = isEnemyRoll
    ? 'The enemy hit you, so its tentacles count against you.'
    : `${damage} damage and +${formatPercent(roll.radiusScale - 1)} radius, powers included. Tentacles count when you fire.`;
  return (
    <Readout
      name={isEnemyRoll ? 'The enemy’s roll' : 'This roll'}
      side="above"
      tip={tip}
      className={styles.worth}
    >
      {isEnemyRoll ? (
        <span className="caption">Enemy</span>
      ) : (
        <span data-figure="damage" data-idle={roll.force === 1}>
          <Sign name="success" /> {damage} damage
        </span>
      )}
      <span data-figure="madness" data-idle={roll.tentacles === 0}>
        <Sign name="tentacle" /> {roll.tentacles}
      </span>
    </Readout>
  );
}

function Nerve() {
  const nerve = useBattle(({ player }) => player.nerve);
  const tip = `A reroll costs ${NERVE.rerollCost}. It is topped up as each round starts, and by seals, to ${NERVE.cap} at most.`;
  return (
    <Readout name="Nerve" side="above" tip={tip} data-coach="nerve" className={styles.nerve}>
      <span className="caption">Nerve</span>
      <Icon name="steady-nerve" size={1.3} />
      <b>{nerve}</b>
    </Readout>
  );
}

export function DiceTray() {
  const phase = useBattle((view) => view.phase);
  const lastRoll = useNews((news) => news.lastRoll);
  const open = 'roll' in phase ? phase.roll : null;
  const isSpent = !open && phase.kind !== 'roll';
  const isEnemyRoll = isSpent ? lastRoll?.roller === 'enemy' : phase.kind === 'enemyRoll';
  return (
    <div className={classes(bar.section, styles.tray)} data-coach="dice" data-enemy={isEnemyRoll}>
      <div className={bar.heading}>
        {phase.kind === 'roll' && <Risk phase={phase} />}
        {open && <Worth roll={open} isEnemyRoll={isEnemyRoll} />}
        {isSpent && <span className="caption">{isEnemyRoll ? 'Enemy’s roll' : 'Dice'}</span>}
        <Nerve />
      </div>
      <div className={classes(bar.row, styles.dice)} data-spent={isSpent}>
        {phase.kind === 'roll' ? (
          <DiceChoice phase={phase} />
        ) : (
          <RolledDice dice={open?.dice ?? lastRoll?.dice ?? []} open={open} isEnemyRoll={isEnemyRoll} />
        )}
      </div>
    </div>
  );
}
