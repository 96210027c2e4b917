import { classes, formatMoney, Tooltip } from '@renderer/ui';
import type { Prize } from '@shared/content/descent/boons';
import type { OfferView } from '@shared/descentView';
import { t } from '@shared/messages';
import { Boons } from '../parts/Boons';
import { Card } from '../parts/Card';
import cards from '../parts/cards.module.css';
import { PrizeArt } from '../parts/PrizeArt';
import { misfitsOf } from '../parts/PrizeFace';
import { prizeKind, prizeName, prizeTone, usePrizeText } from '../parts/prizes';
import { useDescent } from '../parts/useDescent';
import { WeaponFacts } from '../parts/WeaponFacts';
import styles from './shop.module.css';

interface WareProps {
  offer: OfferView;
  prize: Prize;
  place: number;
  isSold: boolean;
}

export function Ware({ offer, prize, place, isSold }: WareProps) {
  const { price, boons, weapon } = offer;
  const { descent } = useDescent();
  const prizeText = usePrizeText();
  const misfits = isSold ? [] : misfitsOf(descent, { prize, weapon });
  return (
    <Tooltip content={misfits.join(' ')}>
      <Card
        offer={isSold ? { ...offer, refusal: t('descent.shop.sold') } : offer}
        place={place}
        tone={prizeTone(prize)}
        className={classes(styles.ware, isSold && styles.sold)}
      >
        <span className={classes(cards.picture, styles.picture)}>
          <PrizeArt prize={prize} size={6} />
        </span>
        <strong className={styles.name}>{prizeName(prize)}</strong>
        {!isSold && (
          <>
            <span className={styles.text}>{prizeText(prize)}</span>
            {weapon && <WeaponFacts {...weapon} />}
            <span className={styles.price}>
              <span className={classes('caption', styles.kind)}>{prizeKind(prize)}</span>
              {price > 0 && formatMoney(price)}
              <Boons boons={boons.filter((boon) => boon !== prize)} />
            </span>
          </>
        )}
      </Card>
    </Tooltip>
  );
}
