import { z } from 'zod';
import { ACTIONS, DEFAULT_KEYS } from './content/controls';

const share = z.number().min(0).max(1);

export const settingsSchema = z.strictObject({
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
  keys: z.record(z.enum(ACTIONS), z.string().min(1).max(32)),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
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
  keys: DEFAULT_KEYS,
};
