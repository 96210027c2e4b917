import { Track } from '@renderer/hud';
import { formatNumber, Tooltip } from '@renderer/ui';
import { SWIRLS, TRACK } from '@shared/content/madness';
import type { PlayerView } from '@shared/view';
import styles from './MadnessStrip.module.css';

/** The madness track in small, for the screens between rounds. */
export function MadnessStrip({ player: { madness, swirlsPaid } }: { player: PlayerView }) {
  const swirl = SWIRLS[swirlsPaid];
  const nextLevel = swirl ? `Your next level-up is at ${swirl.slot}. ` : '';
  return (
    <Tooltip title="Madness" content={`${nextLevel}At ${TRACK.deathSlot} the run ends.`}>
      <div
        role="meter"
        tabIndex={0}
        aria-label="Madness"
        aria-valuemin={TRACK.firstSlot}
        aria-valuemax={TRACK.deathSlot}
        aria-valuenow={madness}
        className={styles.madness}
      >
        <span className="caption">
          Madness <strong>{formatNumber(madness)}</strong>
        </span>
        <Track slot={madness} swirlsPaid={swirlsPaid} />
      </div>
    </Tooltip>
  );
}
