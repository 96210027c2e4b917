import { Glyph, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import styles from './Stepper.module.css';

interface StepperProps<Value> {
  label: string;
  /** In the order in which they are stepped through, which goes round. */
  values: readonly Value[];
  value: Value;
  textOf: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** One value out of more than would fit side by side. */
export function Stepper<Value>({ label, values, value, textOf, onChange }: StepperProps<Value>) {
  const step = (by: -1 | 1) => {
    const next = values.at((values.indexOf(value) + by) % values.length);
    if (next !== undefined) onChange(next);
  };
  return (
    <div role="group" aria-label={label} className={styles.stepper}>
      <Pressable aria-label={t('versusScreens.previous', { label })} onClick={() => step(-1)}>
        <Glyph name="left" />
      </Pressable>
      <output>{textOf(value)}</output>
      <Pressable aria-label={t('versusScreens.next', { label })} onClick={() => step(1)}>
        <Glyph name="right" />
      </Pressable>
    </div>
  );
}
