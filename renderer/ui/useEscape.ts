import { cues } from '@renderer/game/signals';
import { useEffect, useEffectEvent } from 'react';

const handlers: (() => void)[] = [];

// Captured and stopped, so that one press never both closes a menu and pauses the game behind it.
document.addEventListener(
  'keydown',
  (event) => {
    const innermost = handlers.at(-1);
    if (event.key !== 'Escape' || !innermost) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    cues.emit('back');
    innermost();
  },
  { capture: true },
);

/** Escape goes to whichever of its users mounted last. */
export function useEscape(onEscape: (() => void) | undefined): void {
  const escape = useEffectEvent(() => onEscape?.());
  const active = onEscape !== undefined;
  useEffect(() => {
    if (!active) return;
    const handler = () => escape();
    handlers.push(handler);
    return () => void handlers.splice(handlers.indexOf(handler), 1);
  }, [active]);
}
