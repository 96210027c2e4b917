// What a tank is under, and the weather that is coming.
import { Glyph, Icon } from '@renderer/ui';
import type { WareId } from '@shared/commands';
import type { Condition } from '@shared/content/conditions';
import { t } from '@shared/messages';
import { describeWeather } from '../words/outlook';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import styles from './Badges.module.css';

/** Each is shown by the picture of what causes it. */
const CAUSES: Record<Condition, WareId> = {
  jammed: 'jammer',
  lulled: 'lullaby',
  deflecting: 'deflector',
  defended: 'point-defence',
  anchored: 'anchor',
  warded: 'ward',
};
/** With more badges in a row than these, conditions go by their pictures alone. */
const MOST_NAMED = 2;

export function ConditionBadges({ tank, mostNamed }: { tank: number; mostNamed: number }) {
  const conditions = useBattle((_, { tanks }) => (tanks[tank]?.health ? tanks[tank].conditions : []));
  return conditions.map((condition) => (
    <Readout
      key={condition}
      name={t(`conditions.${condition}.name`)}
      tip={t(`conditions.${condition}.description`)}
      className={styles.badge}
    >
      <Icon name={CAUSES[condition]} size={1.4} />
      {conditions.length <= mostNamed && t(`conditions.${condition}.name`)}
    </Readout>
  ));
}

function WeatherBadge() {
  const kind = useBattle((_, { weather }) => weather?.kind);
  const isInDanger = useBattle(({ player }) => player.inWeather);
  const tip = useBattle(describeWeather);
  if (!kind) return null;
  return (
    <Readout name={t(`weathers.${kind}.name`)} tip={tip} data-alarm={isInDanger} className={styles.badge}>
      <Glyph name={isInDanger ? 'warning' : 'clock'} />
      {t(`hud.weather.${kind}.${isInDanger ? 'danger' : 'due'}`)}
    </Readout>
  );
}

export function Badges({ tank }: { tank: number }) {
  const hasWeather = useBattle(({ player }, { weather }) => tank === player.tank && weather !== null);
  return (
    <div className={styles.badges}>
      {hasWeather && <WeatherBadge />}
      <ConditionBadges tank={tank} mostNamed={hasWeather ? 0 : MOST_NAMED} />
    </div>
  );
}
