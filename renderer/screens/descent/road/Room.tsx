import { classes, Glyph } from '@renderer/ui';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import type { CSSProperties } from 'react';
import card from '../../parts/card.module.css';
import { Card } from '../parts/Card';
import cards from '../parts/cards.module.css';
import { offerNamed } from '../parts/choosing';
import { Sockets } from '../parts/Mount';
import { OfferButton } from '../parts/OfferButton';
import { PrizeArt } from '../parts/PrizeArt';
import { PrizeFace } from '../parts/PrizeFace';
import { isPrize, lossIn, prizeName, prizeTone, usePrizeText } from '../parts/prizes';
import { Scene } from '../parts/Scene';
import { useDescent } from '../parts/useDescent';
import { WeaponFacts } from '../parts/WeaponFacts';
import styles from './road.module.css';

/** Something has been won for which the rack or the belt has no room. */
export function Room({ scene }: { scene: SceneViewOf<'room'> }) {
  const { rack } = useDescent().descent;
  const prizeText = usePrizeText();
  const { prize, offers } = scene;
  if (!isPrize(prize)) return null;
  const holder = prize.kind === 'item' ? 'belt' : 'rack';
  return (
    <Scene
      title={t(`descent.room.${holder}.title`)}
      prompt={t(`descent.room.${holder}.prompt`, { name: prizeName(prize) })}
      footer={<OfferButton offer={offerNamed(scene, 'refuse')}>{t('descent.room.refuse')}</OfferButton>}
      className={styles.room}
    >
      <div
        className={classes('cut', card.card, cards.card, cards.upright)}
        style={{ '--tone': prizeTone(prize) } as CSSProperties}
      >
        <PrizeFace prize={prize} weapon={offers[0]?.weapon} />
      </div>
      <Glyph name="arrow" />
      <div className={styles.rows}>
        {offers.map((offer, place) => {
          const old = lossIn(offer);
          if (!old) return null;
          const mount = rack.find(({ weapon }) => old.kind === 'weapon' && weapon === old.id);
          return (
            <Card key={offer.id} offer={offer} place={place} className={styles.row}>
              <PrizeArt prize={old} size={4.4} />
              <span className={styles.about}>
                <span className={classes('display', cards.name)}>
                  {t('descent.room.drop', { name: prizeName(old) })}
                </span>
                <span className={card.text}>{prizeText(old)}</span>
                {mount && <WeaponFacts {...mount} />}
              </span>
              {mount && <Sockets {...mount} size={2.6} />}
            </Card>
          );
        })}
      </div>
    </Scene>
  );
}
