import { notices } from '@renderer/game/signals';
import { t } from '@shared/messages';
import { keepHeld, pause, press, release, togglePause } from './actions';
import { noteDevice, useDevice } from './device';
import { focused, focusFirst, isDirection, topModal } from './focus';
import { admit, noteSteering, type PressKind } from './guard/presses';
import { heldControls, PAD_ACTIONS, padControlFor, type PadControl } from './padMap';
import { pressInMenu } from './padMenus';
import { closePanel, cycleBlackDice } from './turn';
import { playableView, useTurn } from './turnState';

/** On a timer rather than on frames, so that a paused game draws nothing. */
const POLL_MS = 12;

const KINDS: Partial<Record<PadControl, PressKind>> = { A: 'confirm', B: 'back', Menu: 'back' };

let held: ReadonlySet<PadControl> = new Set();
let polling: number | undefined;

/** Other kinds of controller, such as a throttle, rest with their axes pushed. */
const connectedPads = (): Gamepad[] =>
  navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');

/** Browsing the HUD reaches every die, button and tooltip. */
function browse(): void {
  if (focused()) focused()?.blur();
  else focusFirst();
}

function onPress(control: PadControl, at: number): void {
  const kind = KINDS[control];
  if (kind && !admit(kind, at)) return;
  if (isDirection(control)) noteSteering();
  const wasInUse = useDevice.getState().device === 'gamepad';
  noteDevice('gamepad');
  const view = topModal() ? null : playableView();
  if (view && !wasInUse) focused()?.blur();
  const action = PAD_ACTIONS[control];
  const { panel } = useTurn.getState();

  if (action === 'pause') togglePause();
  else if (panel && panel !== 'fatal' && control === padControlFor(panel)) closePanel();
  else if (view && control === 'View') browse();
  else if (!view || focused()) keepHeld(control, pressInMenu(control, at));
  else if (action === 'reroll' && view.phase.kind === 'roll') cycleBlackDice();
  else if (action) press(control, action, { at, isFine: () => held.has('LT') });
}

function poll(): void {
  const now = performance.now();
  const before = held;
  held = new Set(connectedPads().flatMap((pad) => heldControls(pad, before)));
  for (const control of before) if (!held.has(control)) release(control, now);
  // Unlike keys, a pad reaches every window. It is still read, so that what is held on return is no new press.
  if (!document.hasFocus()) return;
  for (const control of held) if (!before.has(control)) onPress(control, now);
}

const explained = new Set<string>();

function explainStrangePads(): void {
  for (const pad of navigator.getGamepads()) {
    if (!pad || pad.mapping === 'standard' || explained.has(pad.id)) continue;
    explained.add(pad.id);
    // Chromium ends the name with the maker's and the model's numbers, in brackets.
    const text = t('input.strangePad.text', { name: pad.id.replace(/\s*\([^(]*\)$/, '') });
    notices.emit({ tone: 'warning', title: t('input.strangePad.title'), text });
  }
}

function onPadsChanged(): void {
  explainStrangePads();
  window.clearInterval(polling);
  poll();
  polling = connectedPads().length > 0 ? window.setInterval(poll, POLL_MS) : undefined;
}

export function listenToGamepads(): void {
  window.addEventListener('gamepadconnected', onPadsChanged);
  window.addEventListener('gamepaddisconnected', () => {
    onPadsChanged();
    pause();
    if (connectedPads().length === 0) noteDevice('keyboard');
  });
  onPadsChanged();
}
