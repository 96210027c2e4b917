import { DieFaceIcon } from '@renderer/hud';
import { formatPercent, Meter, Panel } from '@renderer/ui';
import type { SceneViewOf, StakeOdds } from '@shared/descentView';
import { t } from '@shared/messages';
import { Card } from '../parts/Card';
import { offerNamed } from '../parts/choosing';
import styles from './event.module.css';
import { Tale } from './Tale';
import { Terms } from './Terms';

/** Nothing possible reads as 0%, and nothing uncertain as 100%. */
function chanceText(chance: number): string {
  const isSettled = chance < 1e-9 || chance > 1 - 1e-9;
  return formatPercent(isSettled ? chance : Math.min(0.99, Math.max(0.01, chance)));
}

function Odds({ black, green, wins, risk, fatalRisk }: StakeOdds) {
  return (
    <>
      <span className={styles.handful}>
        <span>
          {Array.from({ length: black + green }, (_, place) => (
            <DieFaceIcon
              key={place}
              {...(place < black ? { kind: 'black', face: 'tentacle' } : { kind: 'green', face: 'success' })}
            />
          ))}
        </span>
        {t('descent.event.black', { black })}
      </span>
      <span className={styles.chance}>
        <strong>{t('descent.event.wins', { chance: chanceText(wins) })}</strong>
        <span aria-hidden>
          <Meter label={t('descent.event.win')} value={wins} max={1} color="var(--green)" />
        </span>
      </span>
      <span className={styles.risks}>
        {t('descent.event.risk', { chance: chanceText(risk) })}{' '}
        {fatalRisk > 0 && <strong>{t('descent.event.fatalRisk', { chance: chanceText(fatalRisk) })}</strong>}
      </span>
    </>
  );
}

export function Stake({ scene }: { scene: SceneViewOf<'stake'> }) {
  return (
    <Tale event={scene.event} lessons={['stake']}>
      <Panel className={styles.stakes}>
        <h2 className={styles.label}>{scene.text}</h2>
        <Terms trial={scene.trial} />
        <p className={styles.asTheyFall}>{t('descent.event.asTheyFall')}</p>
      </Panel>
      {scene.odds.map((odds, place) => {
        const offer = offerNamed(scene, `black-${odds.black}`);
        return (
          offer && (
            <Card key={offer.id} offer={offer} place={place} tone="var(--pink)" className={styles.stake}>
              <Odds {...odds} />
            </Card>
          )
        );
      })}
    </Tale>
  );
}
