import { classes, formatMoney, formatNumber, Glyph, Icon, Meter, Panel } from '@renderer/ui';
import { WEAPONS, type Weapon } from '@shared/content/weapons';
import { t } from '@shared/messages';
import type { ShopOffer } from '@shared/view';
import { damageText } from '@shared/words/wares';
import type { CSSProperties } from 'react';
import { Figure, Figures } from '../parts/Figures';
import styles from './ShopScreen.module.css';
import { wareOf } from './wares';

const mostDamage = ({ blasts, damage }: Weapon): number => blasts * damage;
const DAMAGE_SCALE = Math.max(...Object.values(WEAPONS).map(mostDamage));
const RADIUS_SCALE = Math.max(...Object.values(WEAPONS).map(({ radius }) => radius));

function WeaponBars({ weapon }: { weapon: Weapon }) {
  return (
    <div className={styles.bars}>
      <span className="caption">
        <Glyph name="bolt" /> {t('screens.shop.damage')}
      </span>
      <strong>{damageText(weapon)}</strong>
      <Meter
        label={t('screens.shop.damage')}
        value={mostDamage(weapon)}
        max={DAMAGE_SCALE}
        color="var(--tone)"
      />
      <span className="caption">
        <Glyph name="target" /> {t('screens.shop.radius')}
      </span>
      <strong>{formatNumber(weapon.radius)}</strong>
      <Meter label={t('screens.shop.radius')} value={weapon.radius} max={RADIUS_SCALE} color="var(--tone)" />
    </div>
  );
}

/** The Basic Shot is on no shelf, yet every weapon is bought in place of it. */
function adviceOn({ bought }: ShopOffer, weapon: Weapon | null): string {
  const { damage, radius } = WEAPONS.basic;
  return bought === 0 && weapon?.damage
    ? t('screens.shop.comparison', { damage, radius })
    : t('screens.shop.undoAdvice');
}

/** The card under the pointer or the focus, in full. */
export function WareDetails({ offer }: { offer: ShopOffer }) {
  const { name, description, price, pack, family, weapon } = wareOf(offer.ware);
  return (
    <Panel
      aria-label={t('screens.shop.details')}
      className={styles.details}
      style={{ '--tone': family.tone } as CSSProperties}
    >
      <header>
        <Icon name={offer.ware} size={8} />
        <p className="caption">{family.name}</p>
        <h2 className="display">{name}</h2>
      </header>
      <p className={styles.description}>{description}</p>
      {weapon && <WeaponBars weapon={weapon} />}
      <Figures columns={2}>
        <Figure
          label={pack > 1 ? t('screens.shop.pack', { pack }) : t('screens.shop.price')}
          color="var(--gold)"
        >
          {formatMoney(price)}
        </Figure>
        <Figure label={t('screens.shop.owned')}>{formatNumber(offer.owned)}</Figure>
      </Figures>
      <p className={classes(styles.note, offer.refusal && styles.refusal)}>
        {offer.refusal ?? adviceOn(offer, weapon)}
      </p>
    </Panel>
  );
}
