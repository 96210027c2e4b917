import type { WeaponId } from './weapons';

export const TIER_IDS = ['easy', 'medium', 'hard', 'hard+'] as const;
export type TierId = (typeof TIER_IDS)[number];

export interface Enemy {
  /** Without a gun it is only a target, and its turn is passed. */
  armed: boolean;
  angleError: number;
  powerError: number;
  /** The share of the wind that it allows for. */
  windSense: number;
  /** Black dice rolled against the player when its shot lands. */
  dice: number;
  /** Chooses by expected damage, and moves once the player has its range. */
  strategic: boolean;
  thinkingMs: { min: number; max: number };
}

export const TIERS: Record<TierId, Enemy> = {
  easy: {
    armed: true,
    angleError: 8,
    powerError: 7,
    windSense: 0,
    dice: 2,
    strategic: false,
    thinkingMs: { min: 600, max: 900 },
  },
  medium: {
    armed: true,
    angleError: 2.8,
    powerError: 3.3,
    windSense: 0.8,
    dice: 3,
    strategic: false,
    thinkingMs: { min: 500, max: 800 },
  },
  hard: {
    armed: true,
    angleError: 2.5,
    powerError: 3.2,
    windSense: 0.9,
    dice: 3,
    strategic: false,
    thinkingMs: { min: 400, max: 700 },
  },
  'hard+': {
    armed: true,
    angleError: 2,
    powerError: 3,
    windSense: 0.95,
    dice: 3,
    strategic: true,
    thinkingMs: { min: 300, max: 600 },
  },
};

const UNARMED = { ...TIERS.easy, armed: false };
/** Training's lessons under fire rely on its never missing. */
const INSTRUCTOR = { ...TIERS.hard, angleError: 0, powerError: 0, windSense: 1 };
/** A `foe` is a Descent's, whose bodies act by deeds of their own. */
export const ENEMIES = { ...TIERS, dummy: UNARMED, foe: UNARMED, instructor: INSTRUCTOR };
export type EnemyId = keyof typeof ENEMIES;

export const STARTING_MONEY = 1500;
/** How many nuclear weapons an enemy has in a round, and from which turn and how often it may load one. */
export const ENEMY_NUCLEAR = { perRound: 1, firstTurn: 2, chance: 0.4 };

export interface RoundRules {
  tier: TierId;
  enemyHealth: number;
  windRange: number;
  enemyWeapons: readonly WeaponId[];
  moneyMultiplier: number;
  victoryBonus: number;
  /** Scales all the damage that the enemy deals. */
  enemyForce: number;
  rank: number;
}

/** Rows of [first round, value], in rising order. */
type Ladder<T> = readonly [readonly [1, T], ...(readonly [number, T])[]];
const climb = <T>(ladder: Ladder<T>, round: number): T =>
  (ladder.findLast(([from]) => round >= from) ?? ladder[0])[1];

const TIER: Ladder<TierId> = [
  [1, 'easy'],
  [3, 'medium'],
  [6, 'hard'],
  [10, 'hard+'],
];
// prettier-ignore
const HEALTH: Ladder<number> = [[1, 100], [4, 120], [7, 140], [10, 160], [13, 180]];
// prettier-ignore
const WIND: Ladder<number> = [[1, 5], [4, 8], [7, 10], [10, 12]];
// prettier-ignore
const MULTIPLIER: Ladder<number> = [[1, 1], [3, 1.1], [5, 1.2], [7, 1.3], [9, 1.4], [11, 1.5]];
// prettier-ignore
const BONUS: Ladder<number> = [[1, 500], [3, 600], [5, 700], [7, 850], [9, 1000], [11, 1200]];
const POOL: Ladder<readonly WeaponId[]> = [
  [1, ['basic']],
  [3, ['basic', 'missile']],
  [5, ['basic', 'missile', 'roller']],
  [7, ['basic', 'missile', 'roller', 'digger']],
  [9, ['basic', 'missile', 'roller', 'digger', 'mirv', 'mini-nuke', 'nuke']],
];

const LAST_TABLED_ROUND = 13;
const LATE_FORCE_PER_ROUND = 0.1;
const RANK = { first: 30, perRound: 3 };

export const roundRules = (round: number): RoundRules => ({
  tier: climb(TIER, round),
  enemyHealth: climb(HEALTH, round),
  windRange: climb(WIND, round),
  enemyWeapons: climb(POOL, round),
  moneyMultiplier: climb(MULTIPLIER, round),
  victoryBonus: climb(BONUS, round),
  enemyForce: 1 + LATE_FORCE_PER_ROUND * Math.max(0, round - LAST_TABLED_ROUND),
  rank: RANK.first + RANK.perRound * (round - 1),
});

export const hitReward = (damage: number, moneyMultiplier: number): number =>
  Math.round((50 + damage * 2) * moneyMultiplier);
