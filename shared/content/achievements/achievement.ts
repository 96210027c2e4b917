import type { CommanderId } from '../commanders';
import type { ItemId } from '../items';
import type { PowerId } from '../powers';
import type { Reward } from '../rewards';
import type { WeaponId } from '../weapons';

export const ACHIEVEMENT_GROUPS = [
  'survival',
  'artillery',
  'cracks',
  'madness',
  'descent',
  'daring',
] as const;
export type AchievementGroup = (typeof ACHIEVEMENT_GROUPS)[number];

interface Achievement {
  group: AchievementGroup;
  emblem: WeaponId | ItemId | PowerId | CommanderId;
  /** The figure to reach; 1 for a deed that is either done or not. */
  goal: number;
  rewards: readonly Reward[];
}

export const achievement = (row: Omit<Achievement, 'rewards'> & Partial<Achievement>): Achievement => ({
  rewards: [],
  ...row,
});
