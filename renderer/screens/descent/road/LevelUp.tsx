import { classes, Glyph } from '@renderer/ui';
import { POWER_IDS } from '@shared/content/powers';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { isAmong } from '@shared/words/names';
import { PowerCard } from '../../parts/PowerCard';
import cards from '../parts/cards.module.css';
import { choose } from '../parts/choosing';
import { Scene } from '../parts/Scene';
import { useDescent } from '../parts/useDescent';
import styles from './road.module.css';

export function LevelUp({ scene: { slot, greenDie, offers } }: { scene: SceneViewOf<'power'> }) {
  const { powers } = useDescent().player;
  return (
    <Scene title={t('screens.levelUp.title')} className={styles.centred}>
      <p className={classes('cut', styles.nothing)}>
        {t('screens.levelUp.prompt', { slot })}{' '}
        {greenDie && (
          <strong>
            <Glyph name="die" /> {t('screens.levelUp.greenDie')}
          </strong>
        )}
      </p>
      <div className={classes(cards.hand, styles.powers)}>
        {offers.map(
          (offer, place) =>
            isAmong(POWER_IDS, offer.id) && (
              <PowerCard
                key={offer.id}
                power={offer.id}
                data-offer={offer.id}
                level={powers[offer.id]}
                data-nav={place === 0 ? 'first' : undefined}
                onClick={() => choose(offer)}
              />
            ),
        )}
      </div>
    </Scene>
  );
}
