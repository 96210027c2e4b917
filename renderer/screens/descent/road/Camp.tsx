import { Art } from '@renderer/descent';
import { classes } from '@renderer/ui';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import card from '../../parts/card.module.css';
import { Boons, termsOf } from '../parts/Boons';
import { Card } from '../parts/Card';
import cards from '../parts/cards.module.css';
import { offerNamed } from '../parts/choosing';
import { OfferButton } from '../parts/OfferButton';
import { Picture } from '../parts/Picture';
import { Scene } from '../parts/Scene';
import styles from './road.module.css';

const WORKS = [
  { id: 'repair', tone: 'var(--green)' },
  { id: 'calm', tone: 'var(--cyan)' },
  { id: 'socket', tone: 'var(--gold)' },
  { id: 'recut', tone: 'var(--violet)' },
] as const;

export function Camp({ scene }: { scene: SceneViewOf<'camp'> }) {
  return (
    <Scene
      title={t('descent.nodes.camp.name')}
      prompt={t('descent.camp.prompt')}
      lessons={['camp']}
      footer={<OfferButton offer={offerNamed(scene, 'leave')}>{t('descent.camp.leave')}</OfferButton>}
      className={styles.camp}
    >
      <Picture id="camp">{t('descent.camp.story')}</Picture>
      <div className={styles.rows}>
        {WORKS.map(({ id, tone }, place) => {
          const offer = offerNamed(scene, id);
          if (!offer) return null;
          return (
            <Card key={id} offer={offer} place={place} tone={tone} className={styles.row}>
              <Art of="nodes" id={id} size={5.2} />
              <span className={styles.about}>
                <span className={classes('display', cards.name)}>{t(`descent.camp.${id}.name`)}</span>
                <span className={card.text}>{t(`descent.camp.${id}.text`)}</span>
                {!offer.refusal && <Boons boons={termsOf(offer).filter(({ kind }) => kind !== id)} />}
              </span>
            </Card>
          );
        })}
      </div>
    </Scene>
  );
}
