import { useGame } from '@renderer/game/store';
import { useBerth } from '@renderer/hud';
import { classes, Glyph, type GlyphName } from '@renderer/ui';
import { t } from '@shared/messages';
import { achievementNews } from '@shared/words/achievements';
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

/** In field units. A run's last achievements arrive with its statistics, and must not cover them. */
const TOP = { usual: 154, gameOver: 12 };

function ToastCard({ id, tone, achievement, isSeen, ...words }: Toast & { isSeen: boolean }) {
  const { title, text } = achievement ? achievementNews(achievement) : words;
  const { glyph, leastMs } = TONES[tone];
  const lifetime = leastMs + text.length * MS_PER_CHARACTER;
  useEffect(() => {
    if (!isSeen) return;
    const timer = setTimeout(() => dismissToast(id), lifetime);
    return () => clearTimeout(timer);
  }, [id, lifetime, isSeen]);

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
  const hasRoom = useBerth(tray, { across: 1, top: isGameOver ? TOP.gameOver : TOP.usual });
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
      aria-label={t('notices.name')}
      data-waiting={!hasRoom}
      className={styles.tray}
    >
      {shownOf(toasts).map((toast) => (
        <ToastCard key={toast.id} {...toast} isSeen={hasRoom} />
      ))}
    </div>
  );
}
