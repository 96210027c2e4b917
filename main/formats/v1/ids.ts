// Version 1 is frozen: this folder imports no content and no rules, and is never edited.
import { z } from 'zod';

export const count = z.int().min(0);

// prettier-ignore
export const weapon = z.enum([
  'basic', 'tracer', 'missile', 'siege-shell', 'seeker', 'roller', 'heavy-roller', 'digger', 'heavy-digger',
  'leapfrog', 'cluster', 'mirv', 'hydra', 'air-strike', 'napalm', 'beam', 'dirt-ball', 'rampart', 'excavator',
  'sealant', 'fault-seed', 'quake', 'void-shell', 'mini-nuke', 'nuke',
]);
// prettier-ignore
export const item = z.enum([
  'shield', 'heavy-shield', 'parachute', 'repair-kit', 'fuel', 'teleport', 'tint-switch', 'sedative',
]);
export const ware = z.enum([...weapon.options, ...item.options]);
// prettier-ignore
export const power = z.enum([
  'gunnery', 'plating', 'steady-nerve', 'field-repair', 'slow-cracks', 'crack-matcher', 'crack-down',
  'long-sight', 'dark-pact', 'resonance', 'sanctuary',
]);
export const commander = z.enum(['gunner', 'occultist', 'seismologist', 'warden']);
export const challenge = z.enum(['naked-run', 'real-time', 'glass-cannon', 'fault-line', 'gale', 'all-in']);
export const tier = z.enum(['easy', 'medium', 'hard', 'hard+']);
export const tint = z.enum(['cyan', 'rose', 'amber', 'lime']);
export const walls = z.enum(['open', 'bounce', 'wrap']);
export const damageCause = z.enum(['shell', 'fall', 'rupture', 'own-weapon']);
export const endCause = z.enum([...damageCause.options, 'madness', 'abandoned', 'graduated']);
