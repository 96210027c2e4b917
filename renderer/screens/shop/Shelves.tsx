import type { WareId } from '@shared/commands';
import { t } from '@shared/messages';
import { SHELF_OF, SHELVES } from '@shared/shelves';
import type { PhaseViewOf, PlayerView, RoundBrief } from '@shared/view';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useBrowsing } from './browsing';
import { NextField } from './NextField';
import { ShelfBar } from './ShelfBar';
import styles from './ShopScreen.module.css';
import { Suggestions } from './Suggestions';
import { WareCard } from './WareCard';
import { WareDetails } from './WareDetails';
import { isAffordable, offersOn } from './wares';

interface ShopProps {
  phase: PhaseViewOf<'shop'>;
  round: RoundBrief;
  player: PlayerView;
}

/** The body of the shop: one shelf of cards, and all that helps to choose among them. */
export function Shelves({ phase, round, player }: ShopProps) {
  const { offers, preview } = phase;
  const { shelf, onlyAffordable } = useBrowsing();
  const [inspected, setInspected] = useState<WareId | null>(null);
  const cards = useRef<HTMLUListElement>(null);

  const stocked = SHELVES.filter((each) => offersOn(each, offers).length > 0);
  const open = stocked.includes(shelf) ? shelf : (stocked[0] ?? shelf);
  const shown = offersOn(open, offers).filter((offer) => !onlyAffordable || isAffordable(offer));
  const detailed = shown.find(({ ware }) => ware === inspected) ?? shown[0];

  const show = (ware: WareId) => {
    const isHidden = offers.some((offer) => offer.ware === ware && !isAffordable(offer));
    flushSync(() =>
      useBrowsing.setState({ shelf: SHELF_OF[ware], onlyAffordable: onlyAffordable && !isHidden }),
    );
    cards.current?.querySelector<HTMLElement>(`[data-ware="${ware}"] button`)?.focus({ focusVisible: true });
  };

  return (
    <>
      <ShelfBar shelves={stocked} open={open} />
      <div className={styles.shelf}>
        <div role="tabpanel" aria-label={t(`screens.shop.shelves.${open}.name`)}>
          {shown.length === 0 ? (
            <p className={styles.bare}>{t('screens.shop.noneAffordable')}</p>
          ) : (
            <ul ref={cards}>
              {shown.map((offer) => (
                <WareCard
                  key={offer.ware}
                  offer={offer}
                  autoFocus={offer === shown[0]}
                  onInspect={() => setInspected(offer.ware)}
                />
              ))}
            </ul>
          )}
        </div>
        <Suggestions phase={phase} onShow={show} />
      </div>
      <div className={styles.side}>
        {detailed && <WareDetails offer={detailed} phase={phase} />}
        {preview && <NextField preview={preview} round={round} team={player.team} />}
      </div>
    </>
  );
}
