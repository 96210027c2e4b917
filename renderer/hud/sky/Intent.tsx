import { whoIs } from '@renderer/game/sides';
import { Glyph, Icon } from '@renderer/ui';
import { t } from '@shared/messages';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import styles from './Plate.module.css';

/** What a tank will fire next. In brief it is only the weapon's picture. */
export function Intent({ tank, isBrief }: { tank: number; isBrief?: boolean }) {
  const intent = useBattle((_, { tanks }) => (tanks[tank]?.health ? tanks[tank].intent : null));
  const whose = useBattle((view) => whoIs(view, tank));
  if (!intent) return null;
  const weapon = t(`weapons.${intent.weapon}.name`);
  return (
    <Readout
      name={t('hud.intent.name', { ...whose, weapon })}
      tip={t(intent.ring ? 'hud.intent.ring' : `weapons.${intent.weapon}.description`)}
      data-coach="intent"
      data-alarm={intent.ring !== null}
      className={styles.intent}
    >
      <span className="caption">
        {intent.ring && <Glyph name="warning" />}{' '}
        {!isBrief && t(intent.ring ? 'hud.intent.incoming' : 'hud.intent.loaded')}
      </span>
      <Icon name={intent.weapon} size={isBrief ? 1.3 : 2} />
      {!isBrief && weapon}
    </Readout>
  );
}
