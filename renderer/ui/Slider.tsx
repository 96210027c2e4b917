import type { CSSProperties } from 'react';
import { classes } from './classes';
import styles from './controls.module.css';

interface SliderProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  step?: number;
  /** The value as it is shown and read out. */
  text: string;
  onChange: (value: number) => void;
  className?: string;
}

export function Slider({ label, value, min = 0, max, step, text, onChange, className }: SliderProps) {
  return (
    <span className={classes(styles.slider, className)}>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        {...{ value, min, max, step }}
        style={{ '--filled': `${((value - min) / (max - min || 1)) * 100}%` } as CSSProperties}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <span aria-hidden>{text}</span>
    </span>
  );
}
