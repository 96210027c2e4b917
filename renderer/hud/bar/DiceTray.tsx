import { classes, Icon } from '@renderer/ui';
import { t } from '@shared/messages';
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
  const damage = roll.force - 1;
  const tip = isEnemyRoll
    ? t('hud.dice.enemyTip')
    : t('hud.dice.worth', { damage, radius: roll.radiusScale - 1 });
  return (
    <Readout
      name={t(isEnemyRoll ? 'hud.dice.enemyName' : 'hud.dice.this')}
      side="above"
      tip={tip}
      className={styles.worth}
    >
      {isEnemyRoll ? (
        <span className="caption">{t('hud.dice.enemy')}</span>
      ) : (
        <span data-figure="damage" data-idle={roll.force === 1}>
          <Sign name="success" /> {t('hud.dice.damage', { share: damage })}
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
  const { rerollCost, cap } = useBattle(({ tuning }) => tuning.nerve);
  const tip = t('hud.nerve.tip', { cost: rerollCost, cap });
  return (
    <Readout name={t('hud.nerve.name')} side="above" tip={tip} data-coach="nerve" className={styles.nerve}>
      <span className="caption">{t('hud.nerve.name')}</span>
      <Icon name="steady-nerve" size={1.3} />
      <b>{nerve}</b>
    </Readout>
  );
}

export function DiceTray() {
  const phase = useBattle((view) => view.phase);
  // The fallen roll nothing, and the last roll was someone else's.
  const lastRoll = useNews((news) => (phase.kind === 'plant' ? null : news.lastRoll));
  const open = 'roll' in phase ? phase.roll : ((phase.kind === 'thinking' ? phase.rolled : null) ?? null);
  const isSpent = !open && phase.kind !== 'roll';
  const isEnemyRoll = isSpent ? lastRoll?.roller === 'enemy' : phase.kind === 'enemyRoll';
  return (
    <div className={classes(bar.section, styles.tray)} data-coach="dice" data-enemy={isEnemyRoll}>
      <div className={bar.heading}>
        {phase.kind === 'roll' && <Risk phase={phase} />}
        {open && <Worth roll={open} isEnemyRoll={isEnemyRoll} />}
        {isSpent && (
          <span className="caption">{t(isEnemyRoll ? 'hud.dice.enemyCaption' : 'hud.dice.caption')}</span>
        )}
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
