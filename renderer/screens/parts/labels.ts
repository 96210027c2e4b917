import { CHALLENGES } from '@shared/content/challenges';
import type { TierId } from '@shared/content/rounds';
import type { EndCause, Mode, RunResult, RunSetup } from '@shared/run';

const MODE_NAMES: Record<Mode, string> = {
  standard: 'Standard',
  daily: 'Daily',
  seeded: 'Seeded',
  challenge: 'Challenge',
  training: 'Training',
};

export const modeName = ({ mode, challenge }: RunSetup): string =>
  challenge ? CHALLENGES[challenge].name : MODE_NAMES[mode];

const CAUSES: Record<EndCause, string> = {
  shell: 'Destroyed by an enemy shell',
  fall: 'Wrecked by a fall',
  rupture: 'Torn apart by a rupture',
  'own-weapon': 'Destroyed by your own weapon',
  madness: 'Lost to madness',
  abandoned: 'Abandoned',
  graduated: 'Graduated',
};

export const causeName = ({ cause }: RunResult): string => CAUSES[cause];

export const TIER_COLORS: Record<TierId, string> = {
  easy: 'var(--green)',
  medium: 'var(--gold)',
  hard: 'var(--orange)',
  'hard+': 'var(--red)',
};
