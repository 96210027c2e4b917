import type { PowerId } from './powers';

export const COMMANDER_IDS = ['gunner', 'occultist', 'seismologist', 'warden'] as const;
export type CommanderId = (typeof COMMANDER_IDS)[number];

export const COMMANDERS: Record<CommanderId, { name: string; motto: string; special: PowerId }> = {
  gunner: { name: 'Gunner', motto: 'Trusts the arc, and little else.', special: 'long-sight' },
  occultist: { name: 'Occultist', motto: 'Reads what the dice are really saying.', special: 'dark-pact' },
  seismologist: { name: 'Seismologist', motto: 'Never aims at the tank.', special: 'resonance' },
  warden: { name: 'Warden', motto: 'Mends the world, one crack at a time.', special: 'sanctuary' },
};
