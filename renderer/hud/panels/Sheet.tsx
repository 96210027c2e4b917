import { closePanel } from '@renderer/input/turn';
import { classes, Glyph, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import { usePanel } from '../usePanel';
import styles from './Sheet.module.css';

interface SheetProps {
  name: string;
  /** It takes the place of the control bar or of the HUD in the sky, and so hides no ground. */
  place: 'bar' | 'sky';
  className?: string;
  children: ReactNode;
}

export function Sheet({ name, place, className, children }: SheetProps) {
  const panel = usePanel();
  return (
    <div
      {...panel}
      role="dialog"
      aria-label={name}
      data-keep-clear
      data-sheet={place}
      className={styles.sheet}
    >
      <div className={classes(styles.body, className)}>{children}</div>
      <Pressable aria-label={t('hud.picker.close')} className={styles.close} onClick={closePanel}>
        <Glyph name="close" />
      </Pressable>
    </div>
  );
}
