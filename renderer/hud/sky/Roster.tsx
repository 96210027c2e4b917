import { whoIs } from '@renderer/game/sides';
import { t } from '@shared/messages';
import { useBattle } from '../useBattle';
import { Intent } from './Intent';
import { Plate } from './Plate';
import styles from './Plate.module.css';

function Row({ tank }: { tank: number }) {
  const whose = useBattle((view) => whoIs(view, tank));
  return (
    <div className={styles.row}>
      <Plate tank={tank} name={t('hud.tank.name', whose)} />
      <Intent tank={tank} isBrief />
    </div>
  );
}

/** One slim plate for each of a side's tanks, where there is no room for a portrait each. */
export function Roster({ tanks }: { tanks: number[] }) {
  if (tanks.length === 0) return null;
  return (
    <div className={styles.roster}>
      {tanks.map((tank) => (
        <Row key={tank} tank={tank} />
      ))}
    </div>
  );
}
