// The way down: three acts, each a branching map that ends in a boss.
import type { BossId, FoeId, RivalId } from './bestiary';
import type { AimId, GoalId } from './aims';

export const ACT_IDS = ['wastes', 'faultlands', 'deep'] as const;
export type ActId = (typeof ACT_IDS)[number];

/** Acts count from 1. */
export const actId = (act: number): ActId => ACT_IDS[act - 1] ?? 'deep';

export const NODE_KINDS = ['fight', 'rival', 'event', 'shop', 'camp', 'boss'] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

export interface Fight {
  kind: 'fight' | 'rival' | 'boss';
  enemies: (FoeId | RivalId | BossId)[];
  /** What wins it, when that is not destroying them all. */
  aim: AimId | null;
  /** Something more to try for, which pays. */
  goal: GoalId | null;
  reward: 'weapon' | 'mod' | 'relic';
}

export interface MapNode {
  id: string;
  /** From 0, at the top. The boss is alone in the last. */
  row: number;
  /** From 0 to 1, across the map. */
  across: number;
  kind: NodeKind;
  /** The ids of the nodes that it leads to. */
  next: string[];
  fight: Fight | null;
}

export const MAP = {
  /** Of the first row, which is all fights, and the last, which is all camps. */
  endWidth: 3,
  /** Of the rows between, in any order. */
  widths: [3, 3, 4, 4, 4],
  /** What is dealt to those. */
  bag: { fight: 7, rival: 3, event: 4, shop: 2, camp: 2 },
  /** Before this row there are only fights and events. */
  firstOpenRow: 2,
  /** From this row on an act has its harder line-ups, and its second rival. */
  firstLateRow: 4,
  /** One fight in so many has another aim, and one in so many a side goal. */
  aimEvery: 4,
  goalEvery: 3,
};
