import words from '../messages/en/content.json';

export const ACTIONS = [
  'angleLeft',
  'angleRight',
  'powerUp',
  'powerDown',
  'driveLeft',
  'driveRight',
  'previousWeapon',
  'nextWeapon',
  'roll0',
  'roll1',
  'roll2',
  'roll3',
  'act',
  'reroll',
  'tint',
  'items',
  'crackDown',
  'hurry',
  'emote',
  'pause',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Each is a `KeyboardEvent.code`: a position on the keyboard, whatever the layout. */
export const DEFAULT_KEYS: Record<Action, string> = {
  angleLeft: 'ArrowLeft',
  angleRight: 'ArrowRight',
  powerUp: 'ArrowUp',
  powerDown: 'ArrowDown',
  driveLeft: 'KeyA',
  driveRight: 'KeyD',
  previousWeapon: 'KeyQ',
  nextWeapon: 'KeyE',
  roll0: 'Digit0',
  roll1: 'Digit1',
  roll2: 'Digit2',
  roll3: 'Digit3',
  act: 'Space',
  reroll: 'KeyR',
  tint: 'KeyT',
  items: 'KeyI',
  crackDown: 'KeyC',
  hurry: 'KeyF',
  emote: 'KeyG',
  pause: 'Escape',
};

/** Only until the HUD's stepper reads the catalogue. */
export const CONTROLS = Object.fromEntries(
  ACTIONS.map((action) => [action, { name: words.controls[action] }]),
) as Record<Action, { name: string }>;
