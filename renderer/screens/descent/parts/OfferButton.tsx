import { Button, Tooltip } from '@renderer/ui';
import type { OfferView } from '@shared/descentView';
import type { ComponentProps } from 'react';
import { Boons, termsOf } from './Boons';
import { choose } from './choosing';
import styles from './Scene.module.css';

/** A plain way on, with what it costs or pays. Without an offer there is no button. */
export function OfferButton({
  offer,
  children,
  ...button
}: ComponentProps<typeof Button> & { offer: OfferView | undefined }) {
  if (!offer) return null;
  const terms = termsOf(offer);
  return (
    <Tooltip content={offer.refusal}>
      <Button
        data-offer={offer.id}
        disabled={offer.refusal !== null}
        onClick={() => choose(offer)}
        {...button}
      >
        {children}
        {terms.length > 0 && <Boons boons={terms} className={styles.terms} />}
      </Button>
    </Tooltip>
  );
}
