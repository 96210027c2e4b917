import { classes } from '@renderer/ui';
import type { Boon } from '@shared/content/descent/boons';
import type { SceneViewOf, Spoils } from '@shared/descentView';
import { t } from '@shared/messages';
import { goalText } from '@shared/words/descent';
import { Boons, termsOf } from '../parts/Boons';
import { Card } from '../parts/Card';
import cards from '../parts/cards.module.css';
import { offerNamed } from '../parts/choosing';
import { OfferButton } from '../parts/OfferButton';
import { PrizeFace } from '../parts/PrizeFace';
import { prizeIn, prizeTone } from '../parts/prizes';
import { Scene } from '../parts/Scene';
import styles from './road.module.css';

function Takings({ spoils: { pay, goal, feats, repaired, settled } }: { spoils: Spoils }) {
  const money = (amount: number): Boon => ({ kind: 'money', amount });
  const lines: (readonly [string, Boon])[] = [
    [t('descent.reward.pay'), money(pay)],
    ...(goal ? [[goalText(goal.id), money(goal.pay)] as const] : []),
    ...feats.map(({ id, pay }) => [t(`feats.${id}`), money(pay)] as const),
    [t('descent.reward.repaired'), { kind: 'hull', amount: repaired }],
    [t('descent.reward.settled'), { kind: 'madness', amount: -settled }],
  ];
  return (
    <dl className={styles.takings}>
      {lines
        .filter(([, boon]) => 'amount' in boon && boon.amount !== 0)
        .map(([label, boon]) => (
          <div key={label} className="cut">
            <dt>{label}</dt>
            <dd>
              <Boons boons={[boon]} />
            </dd>
          </div>
        ))}
    </dl>
  );
}

export function Reward({ scene }: { scene: SceneViewOf<'reward'> }) {
  const { won, from, spoils, offers } = scene;
  const prizes = offers.flatMap((offer) => {
    const prize = prizeIn(offer);
    return prize ? [{ offer, prize }] : [];
  });
  const footer = (
    <>
      <OfferButton offer={offerNamed(scene, 'refuse')}>{t('descent.reward.refuse')}</OfferButton>
      <OfferButton offer={offerNamed(scene, 'continue')} variant="primary" size="large" autoFocus>
        {t('descent.driveOn')}
      </OfferButton>
    </>
  );
  return (
    <Scene
      title={won ? t(`descent.reward.won.${from}`) : t('descent.reward.lost')}
      prompt={prizes.length > 0 && t('descent.reward.prompt')}
      lessons={prizes.map(({ prize }) => prize.kind)}
      hasDefault={prizes.length === 0}
      footer={footer}
      className={won ? styles.reward : styles.centred}
    >
      {!won && <p className={classes('cut', styles.nothing)}>{t('descent.reward.nothing')}</p>}
      {(won || spoils.feats.length > 0) && <Takings spoils={spoils} />}
      <div className={cards.hand}>
        {prizes.map(({ offer, prize }, place) => (
          <Card key={offer.id} offer={offer} place={place} tone={prizeTone(prize)} className={cards.upright}>
            <PrizeFace prize={prize} weapon={offer.weapon} />
            <Boons boons={termsOf(offer).filter((boon) => boon !== prize)} />
          </Card>
        ))}
      </div>
    </Scene>
  );
}
