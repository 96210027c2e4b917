import { Art, foeName, foeText } from '@renderer/descent';
import { classes, Overlay } from '@renderer/ui';
import { ACT_IDS, actId } from '@shared/content/descent/route';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { offerNamed } from '../parts/choosing';
import { Lesson } from '../parts/Lesson';
import { OfferButton } from '../parts/OfferButton';
import { useDescent } from '../parts/useDescent';
import styles from './Arrival.module.css';

export function Arrival({ scene }: { scene: SceneViewOf<'arrival'> }) {
  const { act, map } = useDescent().descent;
  const name = t(`acts.${actId(act)}.name`);
  const boss = map.find(({ kind }) => kind === 'boss')?.fight?.enemies[0];
  return (
    <Overlay label={name} className={styles.arrival}>
      <header>
        <p className="display">{t('descent.arrival.act', { act, acts: ACT_IDS.length })}</p>
        <h1 className="chrome">{name}</h1>
        <p className={styles.line}>{t(`acts.${actId(act)}.line`)}</p>
      </header>
      {boss && (
        <div className={classes('cut', styles.boss)}>
          <Art of="foes" id={boss} size={7.5} />
          <p>
            <span className="caption">{t('descent.arrival.waiting')}</span>
            <strong className="display">{foeName(boss)}</strong>
            {foeText(boss)}
          </p>
        </div>
      )}
      <OfferButton offer={offerNamed(scene, 'continue')} variant="primary" size="large" autoFocus>
        {t('descent.driveOn')}
      </OfferButton>
      <Lesson among={['hull']} />
    </Overlay>
  );
}
