export const CHALLENGE_IDS = [
  'naked-run',
  'real-time',
  'glass-cannon',
  'fault-line',
  'gale',
  'all-in',
] as const;
export type ChallengeId = (typeof CHALLENGE_IDS)[number];

/** The rules that a challenge may bend. */
export interface Twists {
  basicShotOnly: boolean;
  /** The round clock also runs while the player rolls and aims. */
  realTime: boolean;
  /** Scales the damage that both tanks deal. */
  force: number;
  startingPressure: number;
  /** The wind always blows at one end of the round's range. */
  gale: boolean;
  fewestBlackDice: number;
}

export const NO_TWISTS: Twists = {
  basicShotOnly: false,
  realTime: false,
  force: 1,
  startingPressure: 0,
  gale: false,
  fewestBlackDice: 0,
};

export const CHALLENGES: Record<ChallengeId, { name: string; description: string; twists: Partial<Twists> }> =
  {
    'naked-run': {
      name: 'Naked Run',
      description: 'Basic Shot only. The shop sells items and nothing else.',
      twists: { basicShotOnly: true },
    },
    'real-time': {
      name: 'Real Time',
      description: 'Pressure builds and cracks grow while you roll and aim.',
      twists: { realTime: true },
    },
    'glass-cannon': {
      name: 'Glass Cannon',
      description: 'Both tanks deal double damage.',
      twists: { force: 2 },
    },
    'fault-line': {
      name: 'Fault Line',
      description: 'Every round opens at 50% pressure.',
      twists: { startingPressure: 0.5 },
    },
    gale: {
      name: 'Gale',
      description: 'The wind is always at its strongest, and may turn on any shot.',
      twists: { gale: true },
    },
    'all-in': {
      name: 'All In',
      description: 'Every roll is three black dice.',
      twists: { fewestBlackDice: 3 },
    },
  };
