import { Button, classes, Panel } from '@renderer/ui';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { Boons } from '../parts/Boons';
import { offerNamed, take } from '../parts/choosing';
import { PrizeArt } from '../parts/PrizeArt';
import { isPrize, prizeKind, prizeName, prizeTone, usePrizeText } from '../parts/prizes';
import { Fatal } from './Choices';
import styles from './event.module.css';
import { Tale } from './Tale';

/** There is no other way on from here, so a fatal one is not asked about. */
export function Aftermath({ scene }: { scene: SceneViewOf<'aftermath'> }) {
  const prizeText = usePrizeText();
  const { won, text } = scene;
  const offer = offerNamed(scene, 'continue');
  if (!offer) return null;
  return (
    <Tale event={scene.event} hasDefault>
      <Panel className={styles.table}>
        {won !== null && (
          <p className={classes('display', styles.verdict)} data-wins={won}>
            {t(won ? 'descent.event.won' : 'descent.event.lost')}
          </p>
        )}
        <p className={styles.outcome}>{text}</p>
        {offer.boons.filter(isPrize).map((prize, place) => (
          <div key={place} className={styles.prize}>
            <PrizeArt prize={prize} size={5} />
            <p>
              <span className="caption" style={{ color: prizeTone(prize) }}>
                {prizeKind(prize)}
              </span>
              <strong className="display">{prizeName(prize)}</strong>
              {prizeText(prize)}
            </p>
          </div>
        ))}
        <Boons boons={offer.boons.filter((boon) => !isPrize(boon))} className={styles.outcome} />
        {offer.fatal && <Fatal />}
        <Button variant="primary" size="large" autoFocus data-offer={offer.id} onClick={() => take(offer)}>
          {t('descent.driveOn')}
        </Button>
      </Panel>
    </Tale>
  );
}
