import { request, send } from '@renderer/game/connection';
import { Button, classes, formatMoney, Screen, Tooltip } from '@renderer/ui';
import type { WareId } from '@shared/commands';
import { t } from '@shared/messages';
import type { PlayerView, RoundBrief, ShopOffer } from '@shared/view';
import { useState } from 'react';
import { Figure, Figures } from '../parts/Figures';
import { MadnessStrip } from '../parts/MadnessStrip';
import { PowerList } from '../parts/PowerList';
import { RoundFigures } from '../parts/RoundFigures';
import styles from './ShopScreen.module.css';
import { WareCard } from './WareCard';
import { WareDetails } from './WareDetails';
import { isItem, shelfPlace } from './wares';

interface ShopProps {
  offers: ShopOffer[];
  round: RoundBrief;
  player: PlayerView;
}

export function ShopScreen({ offers, round, player }: ShopProps) {
  const [inspected, setInspected] = useState<WareId | null>(null);
  const shelved = offers.toSorted((a, b) => shelfPlace(a.ware) - shelfPlace(b.ware));
  const detailed = shelved.find(({ ware }) => ware === inspected) ?? shelved[0];
  const shelves = [
    { kind: 'weapons' as const, stock: shelved.filter(({ ware }) => !isItem(ware)) },
    { kind: 'items' as const, stock: shelved.filter(({ ware }) => isItem(ware)) },
  ].filter(({ stock }) => stock.length > 0);

  const header = (
    <>
      {round.number === 1 && <p className={classes('neon', styles.newRun)}>{t('screens.shop.newRun')}</p>}
      <div className={styles.brief}>
        <RoundFigures round={round} />
      </div>
      <div className={styles.money} aria-live="polite">
        <Figures>
          <Figure label={t('screens.facts.money')} color="var(--gold)">
            {formatMoney(player.money)}
          </Figure>
        </Figures>
        <Tooltip side="below" content={t('screens.shop.pauseTip')}>
          <Button
            size="small"
            glyph="pause"
            aria-label={t('screens.shop.pause')}
            onClick={() => void request('pause', true)}
          />
        </Tooltip>
      </div>
    </>
  );
  const footer = (
    <>
      <div className={styles.status}>
        <MadnessStrip player={player} />
        <PowerList powers={player.powers} />
      </div>
      <Button
        variant="primary"
        size="large"
        className={styles.start}
        onClick={() => send({ type: 'startRound' })}
      >
        {t('screens.shop.start')}
      </Button>
    </>
  );
  return (
    <Screen title={t('screens.shop.title')} header={header} actions={footer} className={styles.shop}>
      <div className={styles.shelves}>
        {shelves.map(({ kind, stock }) => (
          <section key={kind}>
            <h2 className="caption">{t(`screens.shop.shelves.${kind}`)}</h2>
            <ul>
              {stock.map((offer) => (
                <WareCard
                  key={offer.ware}
                  offer={offer}
                  autoFocus={offer === shelved[0]}
                  onInspect={() => setInspected(offer.ware)}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
      {detailed && <WareDetails offer={detailed} offers={offers} player={player} />}
    </Screen>
  );
}
