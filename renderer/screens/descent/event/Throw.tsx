import { gameEvents } from '@renderer/game/signals';
import { DieFaceIcon, Sign } from '@renderer/hud';
import { classes, Panel, Pressable } from '@renderer/ui';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { useEffect, useState, type CSSProperties } from 'react';
import { Boons } from '../parts/Boons';
import { choose, offerNamed } from '../parts/choosing';
import { OfferButton } from '../parts/OfferButton';
import { Fatal } from './Choices';
import styles from './event.module.css';
import { Tale } from './Tale';
import { SIGNS, Terms } from './Terms';

/** The places of the dice that have been rerolled, in turn. A die that shows the same face again must still tumble. */
function useRerolls(): number[] {
  const [rerolls, setRerolls] = useState<number[]>([]);
  useEffect(
    () =>
      gameEvents.listen(({ event }) => {
        const place = event.type === 'diceRolled' ? event.rerolled : null;
        if (place !== null) setRerolls((before) => [...before, place]);
      }),
    [],
  );
  return rerolls;
}

export function Throw({ scene }: { scene: SceneViewOf<'throw'> }) {
  const { trial, dice, shown, wins } = scene;
  const rerolls = useRerolls();
  const accept = offerNamed(scene, 'accept');
  const anyReroll = offerNamed(scene, 'reroll-0');
  return (
    <Tale event={scene.event} lessons={['throw']} hasDefault>
      <Panel className={styles.stakes}>
        <h2 className={styles.label}>{scene.text}</h2>
        <Terms trial={trial} />
      </Panel>
      <Panel className={styles.table}>
        <p role="status" className={classes('display', styles.verdict)} data-wins={wins}>
          <Sign name={SIGNS[trial.symbol]} />{' '}
          {t(wins ? 'descent.event.enough' : 'descent.event.short', { shown, needs: trial.needs })}
        </p>
        <div className={styles.thrown} data-many={dice.length > 5}>
          {dice.map((die, place) => {
            const offer = offerNamed(scene, `reroll-${place}`);
            return (
              <Pressable
                key={place}
                aria-label={t(`hud.die.${die.kind}`, { face: t(`faces.${die.face}`) })}
                data-offer={offer?.id}
                disabled={offer?.refusal !== null}
                style={{ '--place': rerolls.includes(place) ? 0 : place } as CSSProperties}
                onClick={offer && (() => choose(offer))}
              >
                <DieFaceIcon key={rerolls.lastIndexOf(place)} {...die} />
              </Pressable>
            );
          })}
        </div>
        {anyReroll && (
          <p className={styles.reroll}>
            {anyReroll.refusal ?? (
              <>
                {t('descent.event.reroll')} <Boons boons={anyReroll.boons} />
              </>
            )}
          </p>
        )}
        {accept?.fatal && <Fatal />}
        <OfferButton offer={accept} size="large" autoFocus>
          {t('descent.event.accept')}
        </OfferButton>
      </Panel>
    </Tale>
  );
}
