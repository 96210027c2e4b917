// What a match can be set to, and what it pays.
import type { CommanderId } from './commanders';
import { GRAVITY, LANDSCAPES, MOST_WIND, WALL_MODES } from './field';
import type { WeaponId } from './weapons';
import { WEATHERS } from './weather';

/** There are as many colours and badges as seats. */
export const SEATS = { fewest: 2, most: 8, teams: 4, nameLength: 16 };

/** Weakest first. */
export const COMPUTER_LEVELS = ['novice', 'regular', 'veteran', 'expert'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** A seat's health, in percent of the match's. In a draft it scales the seat's points instead. */
export const HANDICAP: Range = { min: 50, max: 200, step: 25 };
export const NO_HANDICAP = 100;

export interface MatchSeat {
  name: string;
  /** Null for a person. */
  computer: ComputerLevel | null;
  /** These three count from 0. */
  color: number;
  badge: number;
  team: number | null;
  commander: CommanderId;
  handicap: number;
}

export const OPTION_RANGES = {
  rounds: { min: 1, max: 10, step: 1 },
  money: { min: 0, max: 20_000, step: 500 },
  /** In percent of what was saved, paid between rounds. */
  interest: { min: 0, max: 50, step: 5 },
  health: { min: 25, max: 300, step: 25 },
  /** The most that it blows. */
  wind: { min: 0, max: MOST_WIND, step: 1 },
  /** In percent. Any more, and a shell could not cross the field. */
  gravity: { min: 50, max: 130, step: 10 },
  /** Seconds for each person's turn; 0 for no limit. */
  timer: { min: 0, max: 60, step: 5 },
} satisfies Record<string, Range>;

/** `random` is drawn anew for each round, or of `arms` for each turn. */
export const OPTION_CHOICES = {
  /** A draft has no health: its points are the damage dealt. */
  arms: ['shop', 'draft', 'random'],
  order: ['trailing', 'rotating', 'random'],
  walls: ['random', ...WALL_MODES],
  landscape: ['random', ...LANDSCAPES],
  weather: ['none', 'random', ...WEATHERS],
} as const;

/** Without `dice` there is no madness either. */
export const OPTION_SWITCHES = ['volley', 'dice', 'cracks', 'objects', 'friendlyFire'] as const;

export type MatchOptions = Record<keyof typeof OPTION_RANGES, number> & {
  -readonly [Name in keyof typeof OPTION_CHOICES]: (typeof OPTION_CHOICES)[Name][number];
} & Record<(typeof OPTION_SWITCHES)[number], boolean> & {
    /** Weapons that are not sold, drafted or dealt. */
    withheld: WeaponId[];
    /** Empty for a new one in each match. */
    seed: string;
  };

export interface MatchSetup {
  seats: MatchSeat[];
  options: MatchOptions;
}

export const gravityOf = ({ gravity }: MatchOptions): number => GRAVITY * (gravity / 100);

const standard: MatchOptions = {
  rounds: 3,
  money: 2000,
  interest: 0,
  health: 150,
  wind: 6,
  gravity: 100,
  timer: 0,
  arms: 'shop',
  order: 'trailing',
  walls: 'open',
  landscape: 'random',
  weather: 'none',
  volley: false,
  dice: true,
  cracks: true,
  objects: false,
  friendlyFire: true,
  // It leaves a tank at the bottom of a pit, and its player with nothing to do.
  withheld: ['shaft'],
  seed: '',
};

export const PRESET_IDS = ['standard', 'classic', 'draft', 'volley', 'chaos'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const PRESETS: Record<PresetId, MatchOptions> = {
  standard,
  classic: { ...standard, dice: false, cracks: false, interest: 20 },
  draft: { ...standard, arms: 'draft', rounds: 1 },
  volley: { ...standard, volley: true },
  chaos: { ...standard, volley: true, arms: 'random', walls: 'random', objects: true, weather: 'random' },
};
export const MOST_SAVED_PRESETS = 24;

/** A round's points are shared out among the side that won it. `ownGoal` is lost for each point of damage. */
export const POINTS = { kill: 100, round: 300, ownGoal: 1, ownKill: 100 };
/** Between rounds everyone draws a wage, and those behind a grant for each point that they trail by. */
export const PAY = { damageMultiplier: 2, wage: 1000, grantPerPoint: 2.5, mostGrant: 2000 };
/** Those who went mad come back on this slot. */
export const RETURN_SLOT = 13;
/** From full pressure, each exchange ends with `step` more damage to every tank than the last, in percent of the match's health. */
export const SUDDEN_DEATH = { step: 10 };
/** The spread has `spare` more weapons than will be picked. */
export const DRAFT = { picks: 10, spare: 4 };

export const AWARD_IDS = ['longest-hit', 'biggest-hit', 'worst-own-goal', 'maddest'] as const;
export type AwardId = (typeof AWARD_IDS)[number];
