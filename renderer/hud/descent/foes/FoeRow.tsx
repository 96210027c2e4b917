import { Art } from '@renderer/descent';
import { useAim } from '@renderer/game/aim';
import { namingOf } from '@renderer/game/sides';
import { chooseTarget } from '@renderer/input/aiming';
import { classes, formatNumber, Glyph, Pressable, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import { ConditionBadges } from '../../sky/Badges';
import { HullBar, meterOf, ShieldFigure, useHull } from '../../sky/hull';
import { useBattle, useCanAim } from '../../useBattle';
import { describePlan } from '../../words/descent/deeds';
import { describeGuard } from '../../words/descent/guard';
import { Deeds } from './Deeds';
import styles from './FoeRow.module.css';
import { Guard } from './Guard';

function Tip({ tank }: { tank: number }) {
  const [form, guard, plan, dice] = useBattle(
    (view, { tanks }) =>
      [
        tanks[tank]?.form,
        describeGuard(tank, view),
        describePlan(tank, view),
        tanks[tank]?.dreadDice,
      ] as const,
  );
  return (
    <div className={styles.tip}>
      {form && <p>{t(`foes.${form}.description`)}</p>}
      {guard && <p>{guard}</p>}
      {plan && <p className={styles.plan}>{plan}</p>}
      {dice ? <p>{t('hud.descent.dread', { dice })}</p> : null}
    </div>
  );
}

/** One enemy: who it is, how it stands, and what it will do. Pressing it makes it the target. */
export function FoeRow({ tank, isSlim }: { tank: number; isSlim: boolean }) {
  const name = useBattle((view) => t('hud.tank.name', namingOf(view, tank)));
  const form = useBattle((_, { tanks }) => tanks[tank]?.form ?? 'lobber');
  const isTarget = useAim((aim) => aim.target === tank);
  const canAim = useCanAim();
  const hull = useHull(tank);
  const isGone = hull.health <= 0;
  return (
    <div
      role="group"
      aria-label={name}
      data-slim={isSlim}
      data-target={isTarget && !isGone}
      data-gone={isGone}
      className={styles.row}
    >
      <Tooltip title={name} content={<Tip tank={tank} />} side="below">
        <Pressable
          aria-label={t('hud.target.choose', { name })}
          aria-current={isTarget}
          disabled={!canAim || isGone}
          className={styles.choose}
          onClick={() => chooseTarget(tank)}
        />
      </Tooltip>
      <Art of="foes" id={form} size={isSlim ? 1.45 : 2.7} className={styles.portrait} />
      <span className={styles.heading}>
        {isTarget && !isGone && <Glyph name="target" />}
        <b className={styles.name}>{name}</b>
        {!isGone && <Guard tank={tank} isBrief={isSlim} />}
        <ConditionBadges tank={tank} mostNamed={0} />
      </span>
      <span {...meterOf(hull)} aria-label={t('hud.descent.health', { name })} className={styles.hull}>
        <ShieldFigure shield={hull.shield} />
        <HullBar {...hull} className={styles.bar} />
        <span className={classes('display', styles.health)}>{formatNumber(hull.health)}</span>
      </span>
      <span className={styles.deeds}>
        <Deeds tank={tank} />
      </span>
    </div>
  );
}
