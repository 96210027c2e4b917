import { actingTank, whoIs } from '@renderer/game/sides';
import { classes, formatNumber } from '@renderer/ui';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import styles from './Plate.module.css';

const LOW_HEALTH = 0.3;

interface PlateProps {
  tank: number;
  name: ReactNode;
  /** Without one the plate is a single slim row. */
  portrait?: ReactNode;
}

/** A tank's name, health and shield. The plate lights up on its turn. */
export function Plate({ tank, name, portrait }: PlateProps) {
  const { health, maxHealth, shield } = useBattle((_, { tanks }) => {
    const { health = 0, maxHealth = 1, shield = 0 } = tanks[tank] ?? {};
    return { health, maxHealth, shield };
  });
  const isActing = useBattle((view) => actingTank(view) === tank);
  const whose = useBattle((view) => whoIs(view, tank));
  const share = (amount: number) => ({ scale: `${Math.min(1, amount / maxHealth)} 1` });
  const figures = t(shield > 0 ? 'hud.tank.shielded' : 'hud.tank.figures', { health, maxHealth, shield });
  return (
    <Readout
      name={t('hud.tank.health', whose)}
      tip={
        <>
          <p>{health > 0 ? figures : t('hud.tank.wreck')}</p>
          <p>{t('hud.tank.tip', whose)}</p>
        </>
      }
      role="meter"
      aria-valuemin={0}
      aria-valuemax={maxHealth}
      aria-valuenow={health}
      aria-valuetext={figures}
      data-acting={isActing}
      data-low={health <= maxHealth * LOW_HEALTH}
      data-wreck={health <= 0}
      className={classes(styles.plate, !portrait && styles.slim)}
    >
      {portrait && <span className={classes('cut', styles.portrait)}>{portrait}</span>}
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
