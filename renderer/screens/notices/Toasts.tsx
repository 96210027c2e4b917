import { useGame } from '@renderer/game/store';
import { classes, Glyph, type GlyphName } from '@renderer/ui';
import { useEffect, useLayoutEffect, useRef } from 'react';
import styles from './Notices.module.css';
import { dismissToast, shownOf, useToasts, type Toast } from './toastQueue';

const MS_PER_CHARACTER = 50;

const TONES: Record<Toast['tone'], { glyph: GlyphName; leastMs: number }> = {
  info: { glyph: 'info', leastMs: 3000 },
  refusal: { glyph: 'close', leastMs: 2000 },
  achievement: { glyph: 'trophy', leastMs: 3000 },
  warning: { glyph: 'warning', leastMs: 12_000 },
};

function ToastCard({ id, tone, title, text }: Toast) {
  const { glyph, leastMs } = TONES[tone];
  const lifetime = leastMs + text.length * MS_PER_CHARACTER;
  useEffect(() => {
    const timer = setTimeout(() => dismissToast(id), lifetime);
    return () => clearTimeout(timer);
  }, [id, lifetime]);

  return (
    <div className={classes('cut', styles.toast)} data-tone={tone}>
      <Glyph name={glyph} />
      <p>
        {title && <strong className="display">{title}</strong>} {text}
      </p>
    </div>
  );
}

export function Toasts() {
  const toasts = useToasts((state) => state.toasts);
  const isGameOver = useGame((game) => game.view?.phase.kind === 'gameOver');
  const tray = useRef<HTMLDivElement>(null);
  // Shown afresh, a popover rises above any dialog that has opened since.
  useLayoutEffect(() => {
    if (document.querySelector(':modal')) tray.current?.togglePopover(false);
    tray.current?.togglePopover(true);
  }, [toasts]);

  return (
    <div
      ref={tray}
      popover="manual"
      role="log"
      aria-label="Notices"
      data-raised={isGameOver}
      className={styles.tray}
    >
      {shownOf(toasts).map((toast) => (
        <ToastCard key={toast.id} {...toast} />
      ))}
    </div>
  );
}
