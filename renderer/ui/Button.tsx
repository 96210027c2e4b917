import { cues } from '@renderer/game/signals';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import { Glyph, type GlyphName } from './Glyph';

/** An unstyled button that sounds its cues. When disabled it keeps its focus, so a tooltip can say why. */
export function Pressable({ disabled, autoFocus, onClick, ...rest }: ComponentProps<'button'>) {
  return (
    <button
      type="button"
      aria-disabled={disabled || undefined}
      data-autofocus={autoFocus}
      onPointerEnter={() => cues.emit('focus')}
      onFocus={({ currentTarget }) => {
        if (currentTarget.matches(':focus-visible')) cues.emit('focus');
      }}
      onClick={(event) => {
        if (disabled) return;
        cues.emit('press');
        onClick?.(event);
      }}
      {...rest}
    />
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium' | 'large';
  glyph?: GlyphName;
}

export function Button({
  variant = 'secondary',
  size = 'medium',
  glyph,
  className,
  children,
  ...rest
}: ButtonProps) {
  return (
    <Pressable className={classes('cut', styles.button, styles[variant], styles[size], className)} {...rest}>
      {glyph && <Glyph name={glyph} />}
      {children}
    </Pressable>
  );
}
