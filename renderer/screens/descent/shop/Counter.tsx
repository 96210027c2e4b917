import { Confirm, Tooltip } from '@renderer/ui';
import type { OfferView } from '@shared/descentView';
import { t } from '@shared/messages';
import { useState } from 'react';
import { Boons } from '../parts/Boons';
import { Card } from '../parts/Card';
import { take } from '../parts/choosing';
import { PrizeArt } from '../parts/PrizeArt';
import { lossIn, prizeName, prizeTone, usePrizeText } from '../parts/prizes';
import styles from './shop.module.css';

const payOf = ({ boons }: OfferView) => boons.filter(({ kind }) => kind !== 'lose');

/** All that the shop would buy. A sale cannot be undone, so it asks. */
export function Counter({ sales }: { sales: OfferView[] }) {
  const prizeText = usePrizeText();
  const [pending, setPending] = useState<OfferView | null>(null);
  const parting = pending && lossIn(pending);
  if (sales.length === 0) return <p className={styles.empty}>{t('descent.shop.nothingToSell')}</p>;
  return (
    <div className={styles.counter}>
      {sales.map((offer, place) => {
        const prize = lossIn(offer);
        if (!prize) return null;
        return (
          // Keyed by place, so that the focus stays on the counter when what it was on is sold.
          <Tooltip key={place} content={prizeText(prize)}>
            <Card
              offer={offer}
              place={0}
              tone={prizeTone(prize)}
              className={styles.sale}
              onClick={() => setPending(offer)}
            >
              <PrizeArt prize={prize} size={3.6} />
              <strong>{prizeName(prize)}</strong>
              {!offer.refusal && <Boons boons={payOf(offer)} />}
            </Card>
          </Tooltip>
        );
      })}
      {parting && (
        <Confirm
          title={t('descent.shop.question', { name: prizeName(parting) })}
          action={t('descent.shop.sell')}
          onCancel={() => setPending(null)}
          onConfirm={() => {
            setPending(null);
            take(pending);
          }}
        >
          <p>{prizeText(parting)}</p>
          <Boons boons={pending.boons} />
        </Confirm>
      )}
    </div>
  );
}
