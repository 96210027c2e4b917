import { actingTank, whoIs } from '@renderer/game/sides';
import { classes, formatNumber } from '@renderer/ui';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import { HullBar, meterOf, ShieldFigure, useHull, type Hull } from './hull';
import styles from './Plate.module.css';

const LOW_HEALTH = 0.3;

interface NameplateProps {
  hull: Hull;
  name: ReactNode;
  /** The meter's accessible name. */
  label: string;
  tip: string;
  /** Without one the plate is a single slim row. */
  portrait?: ReactNode;
  isActing?: boolean;
}

export function Nameplate({ hull, name, label, tip, portrait, isActing = false }: NameplateProps) {
  const { health, maxHealth, shield } = hull;
  const meter = meterOf(hull);
  return (
    <Readout
      name={label}
      tip={
        <>
          <p>{health > 0 ? meter['aria-valuetext'] : t('hud.tank.wreck')}</p>
          <p>{tip}</p>
        </>
      }
      {...meter}
      data-acting={isActing}
      data-low={health <= maxHealth * LOW_HEALTH}
      data-wreck={health <= 0}
      className={classes(styles.plate, !portrait && styles.slim)}
    >
      {portrait && <span className={classes('cut', styles.portrait)}>{portrait}</span>}
      <span className={styles.heading}>
        <span className={styles.name}>{name}</span>
        <ShieldFigure shield={shield} />
        <span className={classes('display', styles.health)}>{formatNumber(health)}</span>
      </span>
      <HullBar {...hull} />
    </Readout>
  );
}

type PlateProps = Pick<NameplateProps, 'name' | 'portrait'> & { tank: number; tip?: string };

/** A tank's name, health and shield. The plate lights up on its turn. */
export function Plate({ tank, tip, ...looks }: PlateProps) {
  const hull = useHull(tank);
  const isActing = useBattle((view) => actingTank(view) === tank);
  const whose = useBattle((view) => whoIs(view, tank));
  return (
    <Nameplate
      {...looks}
      hull={hull}
      label={t('hud.tank.health', whose)}
      tip={tip ?? t('hud.tank.tip', whose)}
      isActing={isActing}
    />
  );
}
