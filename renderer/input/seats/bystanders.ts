// Keeps the keyboard and mouse out of the turn of someone who has a gamepad. They can still pause.
import { actingSeat } from '@renderer/game/match';
import { refusals } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { t } from '@shared/messages';
import { useClaims } from './claims';
import { holderOf, mayAct } from './turns';

const POINTER_EVENTS = ['pointerdown', 'mousedown', 'click', 'contextmenu', 'wheel'];

function isAnyones(event: Event): boolean {
  if (!(event instanceof KeyboardEvent))
    return event.target instanceof Element && event.target.closest('[data-anyone]') !== null;
  const { code, ctrlKey, altKey, metaKey } = event;
  return ctrlKey || altKey || metaKey || ['Escape', useGame.getState().settings.keys.pause].includes(code);
}

function explain(): void {
  const { view } = useGame.getState();
  const name = view && actingSeat(view)?.name;
  const pad = useClaims.getState().pads[holderOf() ?? -1];
  if (name && pad !== undefined) refusals.emit(t('input.pads.notYours', { name, number: pad + 1 }));
}

function turnAway(event: Event): void {
  // The gamepad works screens by made-up keys and clicks.
  if (!event.isTrusted || mayAct() || isAnyones(event)) return;
  if (event.type !== 'wheel') event.preventDefault();
  event.stopImmediatePropagation();
  const isConfirming = event instanceof KeyboardEvent && !event.repeat && /^(Enter|Space)$/.test(event.code);
  if (isConfirming || event.type === 'pointerdown') explain();
}

/** Call before anything else listens to the keyboard or the mouse. */
export function turnBystandersAway(): void {
  for (const type of ['keydown', ...POINTER_EVENTS])
    window.addEventListener(type, turnAway, { capture: true });
}
