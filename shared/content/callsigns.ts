// Survival's enemies go by these. They change no rule: each has a name, a look and a home ground.
import type { TierId } from './rounds';

/** A standard run meets each roster in order, starting in the round `from`. */
const CALLSIGNS = {
  easy: { from: 1, roster: ['rustbucket', 'greenhorn'] },
  medium: { from: 3, roster: ['mako', 'jackrabbit', 'longhorn'] },
  hard: { from: 6, roster: ['overdrive', 'stinger', 'razorback', 'vesper'] },
  'hard+': { from: 10, roster: ['reaper', 'kraken', 'seraph', 'regent', 'eclipse'] },
} as const;
export type Callsign = (typeof CALLSIGNS)[TierId]['roster'][number];

/** Never the same two rounds running, whatever tier a challenge gives a round. */
export function callsignOf({ number, tier }: { number: number; tier: TierId }): Callsign {
  const { from, roster } = CALLSIGNS[tier];
  return roster.at((number - from) % roster.length) ?? roster[0];
}

/** In practice the enemy is nobody in particular. */
export const hasCallsign = ({ mode }: { mode: string }): boolean => mode !== 'training' && mode !== 'range';
