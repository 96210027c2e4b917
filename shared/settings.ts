import { z } from 'zod';
import { ACTIONS, DEFAULT_KEYS, type Action } from './content/controls';
import { LANGUAGES } from './messages/languages';

const share = z.number().min(0).max(1);

const LETTER_KEYS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`);

/** An action that is newer than the player's bindings takes its default key or, if that is in use, a free letter. */
function withEveryAction(given: Partial<Record<Action, string>>): Record<Action, string> {
  const keys = { ...DEFAULT_KEYS, ...given };
  const isFree = (code: string): boolean => !Object.values(keys).includes(code);
  for (const action of ACTIONS) {
    const isClashing = !given[action] && Object.values(given).includes(keys[action]);
    if (isClashing) keys[action] = LETTER_KEYS.find(isFree) ?? keys[action];
  }
  return keys;
}

export const settingsSchema = z.strictObject({
  language: z.enum(['system', ...LANGUAGES]),
  masterVolume: share,
  musicVolume: share,
  effectsVolume: share,
  fullscreen: z.boolean(),
  renderer: z.enum(['auto', 'webgl', 'canvas']),
  effectsQuality: z.enum(['low', 'high']),
  /** Scan lines and a curved screen; WebGL only. */
  crt: z.boolean(),
  textSize: z.enum(['normal', 'large', 'largest']),
  palette: z.enum(['standard', 'red-green', 'blue-yellow']),
  reducedMotion: z.enum(['system', 'on', 'off']),
  flashes: z.boolean(),
  shake: share,
  /** Multiplies the ticks run in a second. */
  gameSpeed: z.literal([0.5, 1, 1.5, 2, 3]),
  hints: z.boolean(),
  /** Tanks talk in a match. */
  taunts: z.boolean(),
  keys: z.partialRecord(z.enum(ACTIONS), z.string().min(1).max(32)).transform(withEveryAction),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  masterVolume: 0.8,
  musicVolume: 0.6,
  effectsVolume: 0.8,
  fullscreen: false,
  renderer: 'auto',
  effectsQuality: 'high',
  crt: false,
  textSize: 'normal',
  palette: 'standard',
  reducedMotion: 'system',
  flashes: true,
  shake: 0.7,
  gameSpeed: 1,
  hints: true,
  taunts: true,
  keys: DEFAULT_KEYS,
};
