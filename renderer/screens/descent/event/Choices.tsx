import { Sign } from '@renderer/hud';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { Boons, Footnotes, termsOf } from '../parts/Boons';
import { Card } from '../parts/Card';
import styles from './event.module.css';
import { Tale } from './Tale';
import { Terms } from './Terms';

export const Fatal = () => (
  <span className={styles.fatal}>
    <Sign name="skull" /> {t('descent.fatal.warning')}
  </span>
);

export function Choices({ scene }: { scene: SceneViewOf<'event'> }) {
  return (
    <Tale event={scene.event} lessons={['event']}>
      {scene.offers.map((offer, place) => {
        const { label, trial } = scene.choices[offer.id] ?? {};
        const terms = termsOf(offer);
        return (
          <Card
            key={offer.id}
            offer={offer}
            place={place}
            tone={trial ? 'var(--pink)' : 'var(--cyan)'}
            className={styles.choice}
          >
            <span className={styles.label}>{label}</span>
            {terms.length > 0 && <Boons boons={terms} />}
            {trial && <Terms trial={trial} />}
            <Footnotes boons={[...terms, ...(trial?.win ?? []), ...(trial?.lose ?? [])]} />
            {offer.fatal && <Fatal />}
          </Card>
        );
      })}
    </Tale>
  );
}
