import { useGame } from '@renderer/game/store';
import { pause, press, release, togglePause } from './actions';
import { actionForKey } from './bindings';
import { noteDevice } from './device';
import { ARROWS, focused, isTextField, keepsArrow, moveFocus, topModal, turnTab } from './focus';
import { learnKey } from './layout';
import type { Direction } from './spatial';
import { closePanel } from './turn';
import { playableView, useTurn } from './turnState';

let isShiftDown = false;

/** True if the key was a move in the battle. */
function play(event: KeyboardEvent): boolean {
  const action = actionForKey(useGame.getState().settings.keys, event);
  if (!action || event.code === 'Escape' || isTextField(event.target)) return false;
  if (action === 'pause' && useGame.getState().session) {
    if (!event.repeat) togglePause();
    return true;
  }
  if (action === useTurn.getState().panel) {
    if (!event.repeat) closePanel();
    return true;
  }
  if (!playableView() || topModal()) return false;
  // A button reached by Tab keeps Space. Any other move takes the player back to the field.
  if (event.code === 'Space' && focused()?.matches('button')) return false;
  focused()?.blur();
  if (!event.repeat) press(event.code, action, { at: event.timeStamp, isFine: () => isShiftDown });
  return true;
}

/** True if the key moved the focus. */
function navigate({ key }: KeyboardEvent): boolean {
  if (key === 'PageUp' || key === 'PageDown') return turnTab(key === 'PageUp' ? -1 : 1);
  const direction = (Object.keys(ARROWS) as Direction[]).find((way) => ARROWS[way] === key);
  if (!direction || keepsArrow(focused(), direction)) return false;
  moveFocus(direction);
  return true;
}

/** Menus take their own Escape before it gets here. */
function escape(): void {
  const browsed = playableView() && focused();
  if (browsed) browsed.blur();
  else pause();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
  // The gamepad works the menus by made-up keys, which must never be taken for moves.
  if ((event.isTrusted && play(event)) || navigate(event)) event.preventDefault();
  else if (event.key === 'Escape') escape();
}

function onAnyKey(event: KeyboardEvent): void {
  if (!event.isTrusted) return;
  isShiftDown = event.shiftKey;
  if (event.type === 'keyup') {
    release(event.code, event.timeStamp);
    return;
  }
  noteDevice('keyboard');
  learnKey(event);
}

export function listenToKeyboard(): void {
  window.addEventListener('keydown', onAnyKey, { capture: true });
  window.addEventListener('keyup', onAnyKey, { capture: true });
  window.addEventListener('keydown', onKeyDown);
}
