// What hull, madness and money are worth in the round at hand, in points of damage dealt.
import type { TierId } from '@shared/content/rounds';
import { clamp } from '@shared/math';
import type { Picture } from '../player/outlook';

type Stakes = Pick<Picture, 'persona' | 'rules' | 'view'>;

/** The hull that one shot of each enemy takes, as measured in bot runs. */
const HULL_A_SHOT: Record<TierId, number> = { easy: 5, medium: 16, hard: 22, 'hard+': 32 };
/** Of one point. */
export const HULL = 1.5;
/** The share of the enemy's shots that hurt, for each point of its threat. */
const HITS_PER_THREAT = 0.025;
const TENTACLES_PER_DIE = 1 / 3;
/** With this much in the purse, a bot pays `DOLLARS_PER_THREAT` times the threat for a point. */
const COMFORTABLE = 3000;
const DOLLARS_PER_THREAT = 0.8;
/** One that does not save shops as if this were always the threat. */
const SPENDTHRIFT_THREAT = 60;

/** The hull that one shot of the enemy's takes, on average. */
export const threatOf = ({ rules, view: { round } }: Stakes): number =>
  HULL_A_SHOT[round.tier] * rules.rounds(round.number).enemyForce;

/** The madness that one shot of the enemy's brings, on average. */
export const dreadOf = ({ rules, view: { round } }: Stakes): number =>
  HULL_A_SHOT[round.tier] * HITS_PER_THREAT * rules.enemies[round.tier].dice * TENTACLES_PER_DIE;

/** Money buys less safety against a weak enemy, so it is kept for a strong one. */
export function pointsPerDollar(stakes: Stakes, purse: number): number {
  const threat = stakes.persona.isTactical ? threatOf(stakes) : SPENDTHRIFT_THREAT;
  return 1 / (DOLLARS_PER_THREAT * threat * Math.sqrt(purse / COMFORTABLE));
}

/** What is already bought is spent more freely, and most of all by one who may not live to use it. */
export const spendingCost = (picture: Picture, dollars: number): number =>
  dollars *
  pointsPerDollar(picture, 4 * COMFORTABLE) *
  clamp(picture.me.health / (3 * threatOf(picture)), 0.2, 1);
