import { Prompt } from '@renderer/input';
import { TankPreview } from '@renderer/stage/TankPreview';
import { classes, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import { titleName } from '@shared/words/names';
import { AchievementCard } from '../achievements/AchievementCard';
import { useProgress } from '../parts/useProgress';
import styles from './LoadoutScreen.module.css';
import type { Garment } from './wardrobe';

/** The tank as it would look in `trying`, locked or not, and what earns that. */
export function Showroom({ trying }: { trying: Garment | null }) {
  const look = { ...useProgress().loadout, ...trying?.change };
  return (
    <div className={styles.showroom}>
      <Panel className={styles.preview}>
        <TankPreview loadout={look} />
        {look.title && <span className={classes('neon', styles.title)}>{titleName(look.title)}</span>}
        {look.emote !== 'none' && (
          <span className={styles.emote}>
            <Prompt action="emote" /> {t('screens.loadout.emote')}
          </span>
        )}
      </Panel>
      {trying?.achievement ? (
        <AchievementCard id={trying.achievement} />
      ) : (
        <Panel className={styles.note}>{t('screens.loadout.invitation')}</Panel>
      )}
    </div>
  );
}
