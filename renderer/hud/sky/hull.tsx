// Health and shield, as figures and as a bar.
import { classes, formatNumber } from '@renderer/ui';
import { t } from '@shared/messages';
import type { TankView } from '@shared/view';
import { useBattle } from '../useBattle';
import styles from './Plate.module.css';

export type Hull = Pick<TankView, 'health' | 'maxHealth' | 'shield'>;

export const useHull = (tank: number): Hull =>
  useBattle((_, { tanks }) => {
    const { health = 0, maxHealth = 1, shield = 0 } = tanks[tank] ?? {};
    return { health, maxHealth, shield };
  });

/** The props that make an element a meter of it. */
export const meterOf = (hull: Hull) => ({
  role: 'meter',
  'aria-valuemin': 0,
  'aria-valuemax': hull.maxHealth,
  'aria-valuenow': hull.health,
  'aria-valuetext': t(hull.shield > 0 ? 'hud.tank.shielded' : 'hud.tank.figures', hull),
});

export function ShieldFigure({ shield }: Pick<Hull, 'shield'>) {
  if (shield <= 0) return null;
  return (
    <span className={styles.shield}>
      <svg viewBox="0 0 16 18">
        <path d="M8 1l7 2.5V9c0 4-3 6.5-7 8-4-1.5-7-4-7-8V3.5Z" />
      </svg>
      {formatNumber(shield)}
    </span>
  );
}

export function HullBar({ health, maxHealth, shield, className }: Hull & { className?: string }) {
  const share = (amount: number) => ({ scale: `${Math.min(1, amount / maxHealth)} 1` });
  return (
    <span className={classes(styles.bar, className)}>
      <span className={styles.lost} style={share(health)} />
      <span className={styles.left} style={share(health)} />
      <span className={styles.shielded} style={share(shield)} />
    </span>
  );
}
