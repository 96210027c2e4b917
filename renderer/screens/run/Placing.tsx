import { cues } from '@renderer/game/signals';
import { classes, Glyph } from '@renderer/ui';
import { t } from '@shared/messages';
import type { Placing as PlacingRecord } from '@shared/records';
import { useEffect, type CSSProperties } from 'react';
import styles from './GameOverScreen.module.css';
import { NameEntry } from './NameEntry';

const SPARKS = 14;

function Celebration() {
  useEffect(() => cues.emit('highScore'), []);
  return (
    <p className={classes('display', styles.record)}>
      <Glyph name="star" /> {t('screens.gameOver.highScore')} <Glyph name="star" />
      {Array.from({ length: SPARKS }, (_, index) => (
        <span key={index} style={{ '--turn': `${index / SPARKS}turn` } as CSSProperties} />
      ))}
    </p>
  );
}

/** How the run that has just ended stands on its board. */
export function Placing({ placing }: { placing: PlacingRecord }) {
  const { newHighScore, rank, previousBest } = placing;
  return (
    <div className={styles.placing}>
      {newHighScore && <Celebration />}
      {!newHighScore && rank !== null && <p className="display">{t('screens.gameOver.rank', { rank })}</p>}
      {previousBest !== null && (
        <p>
          {newHighScore
            ? t('screens.gameOver.previousBest', { rounds: previousBest })
            : t('screens.gameOver.best', { rounds: previousBest })}
        </p>
      )}
      {rank !== null && <NameEntry placing={placing} />}
    </div>
  );
}
