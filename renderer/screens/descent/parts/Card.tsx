import { classes, Pressable } from '@renderer/ui';
import type { OfferView } from '@shared/descentView';
import type { ComponentProps, CSSProperties } from 'react';
import card from '../../parts/card.module.css';
import styles from './cards.module.css';
import { choose } from './choosing';

interface CardProps extends ComponentProps<typeof Pressable> {
  offer: OfferView;
  /** Among those that are dealt with it. The first is where an arrow key leads. */
  place: number;
  tone?: string;
}

/** An offer as a large button, which says why if it is refused. */
export function Card({ offer, place, tone, className, children, ...button }: CardProps) {
  return (
    <Pressable
      disabled={offer.refusal !== null}
      data-offer={offer.id}
      data-nav={place === 0 ? 'first' : undefined}
      className={classes('cut', card.card, styles.card, className)}
      style={{ '--tone': offer.refusal ? undefined : tone, '--place': place } as CSSProperties}
      onClick={() => choose(offer)}
      {...button}
    >
      {children}
      {offer.refusal && <span className={styles.refusal}>{offer.refusal}</span>}
    </Pressable>
  );
}
