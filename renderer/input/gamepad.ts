import { notices } from '@renderer/game/signals';
import { t } from '@shared/messages';
import { keepHeld, pause, press, release, togglePause } from './actions';
import { noteDevice, useDevice } from './device';
import { focused, focusFirst, isDirection, topModal } from './focus';
import { admit, noteSteering, type PressKind } from './guard/presses';
import { connectedPads, heldControls, PAD_ACTIONS, padControlFor, type PadControl } from './padMap';
import { isPadInMenu, pressInMenu } from './padMenus';
import { offerPress } from './seats/claims';
import { mayAct } from './seats/turns';
import { closePanel, cycleBlackDice } from './turn';
import { playableView, useTurn } from './turnState';

/** On a timer rather than on frames, so that a paused game draws nothing. */
const POLL_MS = 12;

const KINDS: Partial<Record<PadControl, PressKind>> = { A: 'confirm', B: 'back', Menu: 'back' };

/** What each pad held when it was last read. */
let held = new Map<number, ReadonlySet<PadControl>>();
/** The presses that counted and are not yet let go, each with its pad. */
const pressed = new Map<PadControl, number>();
let polling: number | undefined;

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
  else if (isPadInMenu()) keepHeld(control, pressInMenu(control, at));
  else if (action === 'reroll' && view?.phase.kind === 'roll') cycleBlackDice();
  else if (action) press(control, action, { at, isFine: () => pressed.has('LT') });
}

const counts = (pad: number, control: PadControl): boolean => PAD_ACTIONS[control] === 'pause' || mayAct(pad);

/** What is still held by the last seat's pad must not count as this one's. */
function forgetBystanders(): void {
  for (const [control, pad] of pressed) if (!counts(pad, control)) pressed.delete(control);
}

/** Some drivers list one pad twice, so a control that is already down is no new press. */
function takePress(pad: number, control: PadControl, at: number): void {
  forgetBystanders();
  if (pressed.has(control) || !counts(pad, control)) return;
  pressed.set(control, pad);
  const isButton = !isDirection(control) && !control.startsWith('RS');
  useDevice.setState({ pad });
  if (!isButton || !offerPress(pad)) onPress(control, at);
}

function poll(): void {
  const now = performance.now();
  const before = held;
  const heldBefore = (pad: number): ReadonlySet<PadControl> => before.get(pad) ?? new Set();
  held = new Map(connectedPads().map(([pad, state]) => [pad, new Set(heldControls(state, heldBefore(pad)))]));
  for (const [control, pad] of pressed) {
    if (held.get(pad)?.has(control)) continue;
    pressed.delete(control);
    release(control, now);
  }
  // Unlike keys, a pad reaches every window. It is still read, so that what is held on return is no new press.
  if (!document.hasFocus()) return;
  for (const [pad, controls] of held)
    for (const control of controls) if (!heldBefore(pad).has(control)) takePress(pad, control, now);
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
