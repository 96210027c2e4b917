import type { ReactNode } from 'react';
import { Pressable } from './Button';
import styles from './controls.module.css';

interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  /** May be none of the options. */
  value: string | number;
  onChange: (value: Value) => void;
}

/** One value out of a few, all in view. */
export function Choice<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <div role="radiogroup" aria-label={label} className={styles.choice}>
      {options.map((option) => (
        <Pressable
          key={option.value}
          role="radio"
          aria-checked={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Pressable>
      ))}
    </div>
  );
}

/** Switches between the pages of a screen. Unless told not to, it has the focus as the screen opens. */
export function Tabs<Value extends string>({
  label,
  options,
  value,
  onChange,
  autoFocus = true,
}: ChoiceProps<Value> & { autoFocus?: boolean }) {
  return (
    <div role="tablist" aria-label={label} className={styles.tabs}>
      {options.map((option) => (
        <Pressable
          key={option.value}
          role="tab"
          aria-selected={option.value === value}
          autoFocus={autoFocus && option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Pressable>
      ))}
    </div>
  );
}
