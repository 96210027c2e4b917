import { classes, formatNumber } from '@renderer/ui';
import type { ReactNode } from 'react';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import styles from './Plate.module.css';

const LOW_HEALTH = 0.3;

interface PlateProps {
  tank: number;
  /** What a screen reader calls the health bar. */
  label: string;
  name: ReactNode;
  portrait: ReactNode;
  tip: string;
}

/** A tank's name, health and shield. The plate lights up on its turn. */
export function Plate({ tank, label, name, portrait, tip }: PlateProps) {
  const { health, maxHealth, shield, isActing } = useBattle(({ phase }, { tanks }) => {
    const { health = 0, maxHealth = 1, shield = 0, controller } = tanks[tank] ?? {};
    const isChoosing =
      controller === 'player' ? ['roll', 'aim'].includes(phase.kind) : phase.kind === 'thinking';
    return {
      health,
      maxHealth,
      shield,
      isActing: isChoosing || (phase.kind === 'shot' && phase.owner === tank),
    };
  });
  const share = (amount: number) => ({ scale: `${Math.min(1, amount / maxHealth)} 1` });
  const figures = `${health} of ${maxHealth}${shield > 0 ? `, behind a shield of ${shield}` : ''}`;
  return (
    <Readout
      name={label}
      tip={`${figures}. ${tip}`}
      role="meter"
      aria-valuemin={0}
      aria-valuemax={maxHealth}
      aria-valuenow={health}
      aria-valuetext={figures}
      data-acting={isActing}
      data-low={health <= maxHealth * LOW_HEALTH}
      className={styles.plate}
    >
      <span className={classes('cut', styles.portrait)}>{portrait}</span>
      <span className={styles.heading}>
        <span className={styles.name}>{name}</span>
        {shield > 0 && (
          <span className={styles.shield}>
            <svg viewBox="0 0 16 18">
              <path d="M8 1l7 2.5V9c0 4-3 6.5-7 8-4-1.5-7-4-7-8V3.5Z" />
            </svg>
            {formatNumber(shield)}
          </span>
        )}
        <span className={classes('display', styles.health)}>{formatNumber(health)}</span>
      </span>
      <span className={styles.bar}>
        <span className={styles.lost} style={share(health)} />
        <span className={styles.left} style={share(health)} />
        <span className={styles.shielded} style={share(shield)} />
      </span>
    </Readout>
  );
}
