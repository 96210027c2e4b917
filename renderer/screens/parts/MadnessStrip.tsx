import { Track } from '@renderer/hud';
import { Tooltip } from '@renderer/ui';
import { SWIRLS, TRACK } from '@shared/content/madness';
import { t } from '@shared/messages';
import type { PlayerView } from '@shared/view';
import styles from './MadnessStrip.module.css';
import { strong } from './tags';

/** The madness track in small, for the screens between rounds. */
export function MadnessStrip({ player: { madness, swirlsPaid } }: { player: PlayerView }) {
  const swirl = SWIRLS[swirlsPaid];
  const { deathSlot } = TRACK;
  const tip = swirl
    ? t('screens.madness.nextLevel', { slot: swirl.slot, deathSlot })
    : t('screens.madness.noLevelLeft', { deathSlot });
  return (
    <Tooltip title={t('screens.facts.madness')} content={tip}>
      <div
        role="meter"
        tabIndex={0}
        aria-label={t('screens.facts.madness')}
        aria-valuemin={TRACK.firstSlot}
        aria-valuemax={deathSlot}
        aria-valuenow={madness}
        className={styles.madness}
      >
        <span className="caption">{t.rich('screens.madness.slot', { madness, strong })}</span>
        <Track slot={madness} swirlsPaid={swirlsPaid} />
      </div>
    </Tooltip>
  );
}
