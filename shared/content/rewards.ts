// Everything that an achievement can unlock.
import { CHALLENGES, type ChallengeId } from './challenges';
import { COMMANDERS, type CommanderId } from './commanders';

export const SKIN_IDS = ['neon', 'blue', 'chrome', 'sunset', 'toxic', 'void'] as const;
export const EXPLOSION_IDS = ['fire', 'ice', 'violet', 'emerald', 'gold'] as const;
export const CROSSHAIR_IDS = ['plain', 'golden'] as const;
export const EMOTE_IDS = ['none', 'mushroom-cloud'] as const;

export interface StartingBonus {
  money: number;
  missiles: number;
}

export const BONUS_IDS = ['back-pay', 'war-chest', 'spare-missile'] as const;
export type BonusId = (typeof BONUS_IDS)[number];

/** Earned bonuses add up. */
export const BONUSES: Record<BonusId, StartingBonus> = {
  'back-pay': { money: 100, missiles: 0 },
  'war-chest': { money: 200, missiles: 0 },
  'spare-missile': { money: 0, missiles: 1 },
};

interface RewardIds {
  skin: (typeof SKIN_IDS)[number];
  explosion: (typeof EXPLOSION_IDS)[number];
  crosshair: (typeof CROSSHAIR_IDS)[number];
  emote: (typeof EMOTE_IDS)[number];
  /** A title is its own id. */
  title: string;
  bonus: BonusId;
  commander: CommanderId;
  challenge: ChallengeId;
}
export type RewardKind = keyof RewardIds;
export type Reward = { [Kind in RewardKind]: { kind: Kind; id: RewardIds[Kind] } }[RewardKind];

/** The kinds of reward that are worn, one of each at a time. */
export const WORN_KINDS = ['skin', 'explosion', 'crosshair', 'emote', 'title'] as const;

export const cosmeticName = (id: string): string =>
  id.charAt(0).toUpperCase() + id.slice(1).replace('-', ' ');

export const bonusName = ({ money, missiles }: StartingBonus): string =>
  [money > 0 && `+$${money}`, missiles > 0 && `+${missiles} Missile`].filter(Boolean).join(', ');

export function rewardName(reward: Reward): string {
  switch (reward.kind) {
    case 'skin':
    case 'crosshair':
    case 'emote':
      return `${cosmeticName(reward.id)} ${reward.kind}`;
    case 'explosion':
      return `${cosmeticName(reward.id)} explosions`;
    case 'title':
      return `“${reward.id}” title`;
    case 'bonus':
      return `${bonusName(BONUSES[reward.id])} at the start`;
    case 'commander':
      return `${COMMANDERS[reward.id].name} commander`;
    case 'challenge':
      return `${CHALLENGES[reward.id].name} challenge`;
  }
}
