import { classes, formatMoney, formatNumber, Glyph, Icon, Meter, Panel, type GlyphName } from '@renderer/ui';
import { t } from '@shared/messages';
import { SHELF_OF } from '@shared/shelves';
import type { PhaseViewOf, ShopOffer, WeaponFigures } from '@shared/view';
import { weaponName } from '@shared/words/names';
import { damageText } from '@shared/words/wares';
import type { CSSProperties } from 'react';
import { Figure, Figures } from '../parts/Figures';
import styles from './WareDetails.module.css';
import { wareOf } from './wares';

const mostDamage = ({ blasts, damage }: WeaponFigures): number => blasts * damage;

interface BarProps {
  glyph: GlyphName;
  label: string;
  text: string;
  measure: (weapon: WeaponFigures) => number;
  weapon: WeaponFigures;
  phase: PhaseViewOf<'shop'>;
}

/** It is full for the weapon on sale that has most, and notched where the free one stands. */
function Bar({ glyph, label, text, measure, weapon, phase: { offers, sidearm } }: BarProps) {
  const most = Math.max(...offers.flatMap(({ figures }) => figures ?? []).map(measure));
  return (
    <div className={styles.bar} style={{ '--notch': measure(sidearm) / most } as CSSProperties}>
      <span className="caption">
        <Glyph name={glyph} /> {label}
      </span>
      <strong>{text}</strong>
      <Meter label={label} value={measure(weapon)} max={most} color="var(--tone)" />
    </div>
  );
}

/** The Basic Shot is on no shelf, yet every weapon is bought in place of it. */
const adviceOn = ({ bought, figures }: ShopOffer, { damage, radius }: WeaponFigures): string =>
  figures && bought === 0
    ? t('screens.shop.comparison', { name: weaponName('basic'), damage, radius })
    : t('screens.shop.undoAdvice');

/** The card under the pointer or the focus, in full. */
export function WareDetails({ offer, phase }: { offer: ShopOffer; phase: PhaseViewOf<'shop'> }) {
  const { ware, price, pack, figures: weapon } = offer;
  const { name, description, tone } = wareOf(offer);
  return (
    <Panel
      aria-label={t('screens.shop.details')}
      className={styles.details}
      style={{ '--tone': tone } as CSSProperties}
    >
      <header>
        <Icon name={ware} size={4.2} />
        <h2 className="display">{name}</h2>
        <p>{t(`screens.shop.shelves.${SHELF_OF[ware]}.use`)}</p>
      </header>
      <p className={styles.description}>{description}</p>
      {weapon && weapon.use !== 'range' && (
        <div className={styles.bars}>
          <Bar
            glyph="bolt"
            label={t('screens.shop.damage')}
            text={damageText(weapon)}
            measure={mostDamage}
            weapon={weapon}
            phase={phase}
          />
          <Bar
            glyph="target"
            label={t('screens.shop.radius')}
            text={formatNumber(weapon.radius)}
            measure={({ radius }) => radius}
            weapon={weapon}
            phase={phase}
          />
        </div>
      )}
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
        {offer.refusal ?? adviceOn(offer, phase.sidearm)}
      </p>
    </Panel>
  );
}
