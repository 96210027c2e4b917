import { Prompt } from '@renderer/input';
import { heldButton } from '@renderer/input/mouse';
import { Glyph, Pressable, Tooltip, type GlyphName } from '@renderer/ui';
import type { Action } from '@shared/content/controls';
import { t } from '@shared/messages';
import type { WhyNot } from '@shared/view';
import styles from './ControlBar.module.css';

interface StepperProps {
  action: Action;
  glyph: GlyphName;
  disabled: boolean;
  refusal?: WhyNot;
  /** For the mouse only, since the control beside it does the same by keys. */
  isShortcut?: boolean;
}

/** An arrow that does what the action's key does. */
export function Stepper({ action, glyph, disabled, refusal, isShortcut }: StepperProps) {
  const name = t(`controls.${action}`);
  return (
    <Tooltip
      content={
        <>
          {name} <Prompt action={action} />
          {refusal && <p className={styles.refusal}>{refusal}</p>}
        </>
      }
    >
      <Pressable
        aria-label={name}
        tabIndex={isShortcut ? -1 : 0}
        disabled={disabled}
        className={styles.stepper}
        {...(!disabled && heldButton(action))}
      >
        <Glyph name={glyph} />
      </Pressable>
    </Tooltip>
  );
}
