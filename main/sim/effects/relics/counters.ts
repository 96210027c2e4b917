// The one figure that is worth showing on a relic: what it has saved up, or how many uses it has left.
import type { RelicId } from '@shared/content/descent/relics';
import type { Owned } from '../../model/seat';

type Counter = (own: Owned) => number;

const saved: Counter = ({ spent }) => spent;
const grown: Counter = ({ stored }) => stored;
const once: Counter = ({ spent }) => 1 - spent;

const COUNTERS: Partial<Record<RelicId, Counter>> = {
  'hot-hand': saved,
  'sleeved-ace': saved,
  'gold-seam': saved,
  metronome: saved,
  'voodoo-doll': saved,
  'spiral-key': grown,
  'rose-window': grown,
  seismograph: grown,
  'quick-resin': once,
  'starting-pistol': once,
  'tinfoil-hat': once,
  'stolen-hour': once,
};

export const counterOf = (id: RelicId, own: Owned): number | null => COUNTERS[id]?.(own) ?? null;
