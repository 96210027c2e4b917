import { classes, formatMoney, formatNumber, Glyph, Icon, Meter, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import type { PlayerView, ShopOffer, WeaponFigures } from '@shared/view';
import { weaponName } from '@shared/words/names';
import { damageText } from '@shared/words/wares';
import type { CSSProperties } from 'react';
import { Figure, Figures } from '../parts/Figures';
import styles from './ShopScreen.module.css';
import { wareOf } from './wares';

const mostDamage = ({ blasts, damage }: WeaponFigures): number => blasts * damage;

/** Each bar is full for the weapon on sale that has most of it. */
function WeaponBars({ weapon, offers }: { weapon: WeaponFigures; offers: ShopOffer[] }) {
  const onSale = offers.flatMap(({ figures }) => figures ?? []);
  return (
    <div className={styles.bars}>
      <span className="caption">
        <Glyph name="bolt" /> {t('screens.shop.damage')}
      </span>
      <strong>{damageText(weapon)}</strong>
      <Meter
        label={t('screens.shop.damage')}
        value={mostDamage(weapon)}
        max={Math.max(...onSale.map(mostDamage))}
        color="var(--tone)"
      />
      <span className="caption">
        <Glyph name="target" /> {t('screens.shop.radius')}
      </span>
      <strong>{formatNumber(weapon.radius)}</strong>
      <Meter
        label={t('screens.shop.radius')}
        value={weapon.radius}
        max={Math.max(...onSale.map(({ radius }) => radius))}
        color="var(--tone)"
      />
    </div>
  );
}

/** The Basic Shot is on no shelf, yet every weapon is bought in place of it. */
function adviceOn({ bought, figures }: ShopOffer, { weapons }: PlayerView): string {
  const free = weapons.find(({ ammo }) => ammo === null);
  return free && bought === 0 && figures?.damage
    ? t('screens.shop.comparison', {
        name: weaponName(free.weapon),
        damage: free.figures.damage,
        radius: free.figures.radius,
      })
    : t('screens.shop.undoAdvice');
}

interface WareDetailsProps {
  offer: ShopOffer;
  offers: ShopOffer[];
  player: PlayerView;
}

/** The card under the pointer or the focus, in full. */
export function WareDetails({ offer, offers, player }: WareDetailsProps) {
  const { price, pack, figures } = offer;
  const { name, description, family } = wareOf(offer);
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
      {figures && <WeaponBars weapon={figures} offers={offers} />}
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
        {offer.refusal ?? adviceOn(offer, player)}
      </p>
    </Panel>
  );
}
