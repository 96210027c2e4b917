import { cues } from '@renderer/game/signals';
import { formatNumber, Glyph } from '@renderer/ui';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { t } from '@shared/messages';
import { useEffect } from 'react';
import { useMatch } from '../useMatch';
import styles from './TurnCall.module.css';

const URGENT_SECONDS = 5;

export function Timer() {
  const seconds = useMatch(({ timer }) => timer && Math.ceil(timer.ticksLeft / TICKS_PER_SECOND));
  const isUrgent = seconds !== null && seconds <= URGENT_SECONDS;
  useEffect(() => {
    if (isUrgent && seconds > 0) cues.emit('countdown');
  }, [isUrgent, seconds]);
  if (seconds === null) return null;
  return (
    <span
      role="timer"
      aria-label={t('hud.match.timer', { seconds })}
      data-urgent={isUrgent}
      className={styles.timer}
    >
      <Glyph name={isUrgent ? 'warning' : 'clock'} />
      <span className="display">{formatNumber(seconds)}</span>
    </span>
  );
}
