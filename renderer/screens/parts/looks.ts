import type { ChallengeId } from '@shared/content/challenges';
import { TIER_IDS, type TierId } from '@shared/content/rounds';
import { isAmong } from '@shared/words/names';

const TIER_COLORS: Record<TierId, string> = {
  easy: 'var(--green)',
  medium: 'var(--gold)',
  hard: 'var(--orange)',
  'hard+': 'var(--red)',
};

export const tierColor = (id: string): string | undefined =>
  isAmong(TIER_IDS, id) ? TIER_COLORS[id] : undefined;

export const CHALLENGE_EMBLEMS: Record<ChallengeId, string> = {
  'naked-run': 'basic',
  'real-time': 'slow-cracks',
  'glass-cannon': 'gunnery',
  'fault-line': 'quake',
  gale: 'wind-fan',
  'all-in': 'dark-pact',
  'meteor-shower': 'meteor',
  'rising-void': 'tide',
  'powder-keg': 'barrel',
  'hall-of-mirrors': 'portal',
};
