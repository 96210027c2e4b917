// The standard gamepad mapping, and what each control does in battle.
import type { Action } from '@shared/content/controls';
import type { Direction } from './spatial';

// prettier-ignore
const BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'L3', 'R3', 'up', 'down', 'left', 'right',
] as const;

/** The left stick counts as the d-pad. */
export type PadControl = (typeof BUTTONS)[number] | `RS ${Direction}`;

/** The dice have no buttons of their own: X steps through them before the roll, and rerolls after it. */
export const PAD_ACTIONS: Partial<Record<PadControl, Action>> = {
  left: 'angleLeft',
  right: 'angleRight',
  up: 'powerUp',
  down: 'powerDown',
  'RS left': 'driveLeft',
  'RS right': 'driveRight',
  'RS up': 'weapons',
  'RS down': 'nextTarget',
  LB: 'previousWeapon',
  RB: 'nextWeapon',
  A: 'act',
  B: 'items',
  X: 'reroll',
  Y: 'tint',
  RT: 'hurry',
  L3: 'crackDown',
  R3: 'emote',
  Menu: 'pause',
};

/** No button is left for the Firing Range's panel, so it is the first stop in browsing the HUD. */
export function padControlFor(action: Action): PadControl {
  if (action === 'arrange') return 'View';
  return (Object.keys(PAD_ACTIONS) as PadControl[]).find((control) => PAD_ACTIONS[control] === action) ?? 'X';
}

/** By place. Other kinds of controller, such as a throttle, rest with their axes pushed. */
export const connectedPads = (): [number, Gamepad][] =>
  navigator.getGamepads().flatMap((pad, place) => (pad?.mapping === 'standard' ? [[place, pad]] : []));

/** A stick lets go nearer the middle than it engages, so that a trembling thumb does not tap. */
const DEAD_ZONE = { engage: 0.5, letGo: 0.35 };

/** Only the stronger axis counts, so that turning the turret leaves the power alone. */
function stickDirection(x: number, y: number, wasHeld: (direction: Direction) => boolean): Direction | null {
  const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
  const threshold = wasHeld(direction) ? DEAD_ZONE.letGo : DEAD_ZONE.engage;
  return Math.max(Math.abs(x), Math.abs(y)) > threshold ? direction : null;
}

export function heldControls(
  { axes, buttons }: Pick<Gamepad, 'axes' | 'buttons'>,
  before: ReadonlySet<PadControl>,
): PadControl[] {
  const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
  const controls: PadControl[] = BUTTONS.filter((_, index) => buttons[index]?.pressed);
  const left = stickDirection(leftX, leftY, (direction) => before.has(direction));
  const right = stickDirection(rightX, rightY, (direction) => before.has(`RS ${direction}`));
  if (left) controls.push(left);
  if (right) controls.push(`RS ${right}`);
  return controls;
}
