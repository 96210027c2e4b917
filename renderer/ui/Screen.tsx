import { t } from '@shared/messages';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './Button';
import { classes } from './classes';
import { focusFirst } from './focus';
import styles from './Screen.module.css';
import { useEscape } from './useEscape';

interface LayerProps {
  label: string;
  onEscape?: () => void;
  className?: string;
  children: ReactNode;
}

/** Covers the frame, dims the stage and takes the focus. Its content is centred. */
export function Overlay({ label, onEscape, className, children }: LayerProps) {
  const ref = useRef<HTMLElement>(null);
  const lastFocused = useRef<HTMLElement>(null);
  useEscape(onEscape);
  // Marked only while it shows, for the guard against presses that were meant for the screen before.
  useLayoutEffect(() => {
    const screen = ref.current;
    screen?.setAttribute('data-screen', '');
    return () => screen?.removeAttribute('data-screen');
  }, []);
  // Runs again when a hidden overlay comes back, which is when the focus should return to where it was.
  useEffect(() => {
    if (lastFocused.current?.isConnected) lastFocused.current.focus({ preventScroll: true });
    else focusFirst(ref.current);
  }, []);
  return (
    <section
      ref={ref}
      aria-label={label}
      onFocus={({ target }) => (lastFocused.current = target)}
      className={classes('wide', styles.overlay, className)}
    >
      {children}
    </section>
  );
}

interface ScreenProps {
  title: string;
  /** Beside the title: tabs, or a running total. */
  header?: ReactNode;
  /** At the bottom right, opposite Back. */
  actions?: ReactNode;
  onBack?: () => void;
  /** Of the body, which fills the space between header and footer. */
  className?: string;
  children: ReactNode;
}

/** A whole page of the menus. */
export function Screen({ title, header, actions, onBack, className, children }: ScreenProps) {
  return (
    <Overlay label={title} onEscape={onBack} className={styles.screen}>
      <header className={styles.header}>
        <h1 className="chrome">{title}</h1>
        {header}
      </header>
      <div className={classes(styles.body, className)}>{children}</div>
      <footer className={styles.footer}>
        {onBack && (
          <Button glyph="left" onClick={onBack}>
            {t('ui.back')}
          </Button>
        )}
        <div className={styles.actions}>{actions}</div>
      </footer>
    </Overlay>
  );
}
