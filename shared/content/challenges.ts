export const CHALLENGE_IDS = [
  'naked-run',
  'real-time',
  'glass-cannon',
  'fault-line',
  'gale',
  'all-in',
] as const;
export type ChallengeId = (typeof CHALLENGE_IDS)[number];

export const CHALLENGES: Record<ChallengeId, { name: string; description: string }> = {
  'naked-run': {
    name: 'Naked Run',
    description: 'Basic Shot only. The shop sells items and nothing else.',
  },
  'real-time': {
    name: 'Real Time',
    description: 'Pressure builds and cracks grow while you roll and aim.',
  },
  'glass-cannon': {
    name: 'Glass Cannon',
    description: 'Both tanks deal double damage.',
  },
  'fault-line': {
    name: 'Fault Line',
    description: 'Every round opens at 50% pressure.',
  },
  gale: {
    name: 'Gale',
    description: 'The wind is always at its strongest, and may turn on any shot.',
  },
  'all-in': {
    name: 'All In',
    description: 'Every roll is three black dice.',
  },
};
