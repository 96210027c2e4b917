// Who can take a computer's seat: Survival's bots, and one between `regular` and `expert`.
import { BOT_NAMES, PERSONAS, type Persona } from '../player/personas';

export const MATCH_BOTS = [...BOT_NAMES, 'veteran'] as const;
export type MatchBot = (typeof MATCH_BOTS)[number];

const VETERAN: Persona = {
  ...PERSONAS.regular,
  skill: { firstError: 90, bracketing: 0.5, leastError: 22, errorPerWindPoint: 1.5 },
  items: ['repair', 'shield', 'parachute'],
};

export const personaOf = (bot: MatchBot): Persona => (bot === 'veteran' ? VETERAN : PERSONAS[bot]);
