// Who the bots are. Their skill stands for people's, so balance is tuned around it and it is never tuned.
import type { Item } from '@shared/content/items';
import type { PowerId } from '@shared/content/powers';

export const BOT_NAMES = [
  'novice',
  'regular',
  'expert',
  'timid',
  'reckless',
  'crack-blind',
  'staller',
] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Standard deviations of where a shot across the field lands, in field units. */
export interface Skill {
  firstError: number;
  /** What is left of the error after each shot at the same target. */
  bracketing: number;
  leastError: number;
  errorPerWindPoint: number;
}

export interface Persona {
  skill: Skill;
  dice: 'whim' | 'habit' | 'judgement' | 'fewest' | 'most';
  /** `none` cannot see cracks; `some` notices them at the enemy and when they whisper; `all` looks for every use. */
  crackSense: 'none' | 'some' | 'all';
  /** Keeps its money and ammunition for strong enemies, and drives out of danger. */
  isTactical: boolean;
  /** Drags out rounds against an Easy enemy to farm hit rewards. */
  stalls: boolean;
  /** The order in which it takes level-ups; `special` is its commander's. Empty to pick at random. */
  powers: readonly (PowerId | 'special')[];
  /** The kinds of item that it sees a use for. */
  items: 'all' | readonly Item['does'][];
}

const expert: Persona = {
  skill: { firstError: 70, bracketing: 0.45, leastError: 15, errorPerWindPoint: 1 },
  dice: 'judgement',
  crackSense: 'all',
  isTactical: true,
  stalls: false,
  powers: ['gunnery', 'plating', 'special', 'plating', 'steady-nerve', 'field-repair'],
  items: 'all',
};

export const PERSONAS: Record<BotName, Persona> = {
  novice: {
    skill: { firstError: 200, bracketing: 0.7, leastError: 70, errorPerWindPoint: 6 },
    dice: 'whim',
    crackSense: 'none',
    isTactical: false,
    stalls: false,
    powers: [],
    items: [],
  },
  regular: {
    skill: { firstError: 120, bracketing: 0.55, leastError: 30, errorPerWindPoint: 2 },
    dice: 'habit',
    crackSense: 'some',
    isTactical: false,
    stalls: false,
    powers: ['gunnery', 'special', 'plating', 'gunnery', 'field-repair', 'plating'],
    items: ['repair'],
  },
  expert,
  timid: { ...expert, dice: 'fewest' },
  reckless: { ...expert, dice: 'most' },
  'crack-blind': { ...expert, crackSense: 'none' },
  staller: { ...expert, stalls: true },
};
