import type { PowerId } from './powers';

export const COMMANDER_IDS = ['gunner', 'occultist', 'seismologist', 'warden'] as const;
export type CommanderId = (typeof COMMANDER_IDS)[number];

export const COMMANDERS: Record<CommanderId, { special: PowerId }> = {
  gunner: { special: 'long-sight' },
  occultist: { special: 'dark-pact' },
  seismologist: { special: 'resonance' },
  warden: { special: 'sanctuary' },
};
