import { classes } from './classes';
import styles from './Meter.module.css';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** Any CSS colour. */
  color?: string;
  /** Draws one pip for each unit, in place of a bar. */
  pips?: boolean;
  className?: string;
}

export function Meter({ label, value, max, color = 'var(--cyan)', pips, className }: MeterProps) {
  return (
    <span
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={Math.min(value, max)}
      className={classes(pips ? styles.pips : styles.bar, className)}
      style={{ color }}
    >
      {pips ? (
        Array.from({ length: max }, (_, index) => <span key={index} data-lit={index < value} />)
      ) : (
        <span style={{ scale: `${Math.min(1, value / max)} 1` }} />
      )}
    </span>
  );
}
