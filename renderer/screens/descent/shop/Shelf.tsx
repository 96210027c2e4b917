import type { OfferView } from '@shared/descentView';
import { useState } from 'react';
import { prizeIn } from '../parts/prizes';
import styles from './shop.module.css';
import { Ware } from './Ware';

/** What has been bought keeps its place, so that no other ware slides under the pointer or the focus. */
export function Shelf({ wares, hidden }: { wares: OfferView[]; hidden: boolean }) {
  const [stocked] = useState(wares);
  const current = ({ id }: OfferView) => wares.find((ware) => ware.id === id);
  return (
    <div className={styles.shelf} hidden={hidden}>
      {stocked.map((first, place) => {
        const offer = current(first) ?? first;
        const prize = prizeIn(offer);
        return prize && <Ware key={offer.id} {...{ offer, prize, place }} isSold={!current(first)} />;
      })}
    </div>
  );
}
