// Everything that an achievement can unlock.
import type { ChallengeId } from './challenges';
import type { CommanderId } from './commanders';
import type { ModId } from './descent/mods';
import type { RelicId } from './descent/relics';

export const SKIN_IDS = ['neon', 'blue', 'chrome', 'sunset', 'toxic', 'void'] as const;
export const EXPLOSION_IDS = ['fire', 'ice', 'violet', 'emerald', 'gold'] as const;
export const CROSSHAIR_IDS = ['plain', 'golden'] as const;
export const EMOTE_IDS = ['none', 'mushroom-cloud'] as const;

/** Profiles store these ids. They look like English, but only the catalogue's words are shown. */
type TitleId =
  | 'Untouchable'
  | 'Sore Loser'
  | 'Efficient'
  | 'Hustler'
  | 'Armourer'
  | 'Glazier'
  | 'Immaculate'
  | 'Earthshaker'
  | 'Diamond'
  | 'Unhinged'
  | 'Lucid'
  | 'Chosen'
  | 'Gambler'
  | 'Dreamer';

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
  title: TitleId;
  bonus: BonusId;
  commander: CommanderId;
  challenge: ChallengeId;
  relic: RelicId;
  mod: ModId;
}
export type RewardKind = keyof RewardIds;
export type Reward = { [Kind in RewardKind]: { kind: Kind; id: RewardIds[Kind] } }[RewardKind];

/** The kinds of reward that are worn, one of each at a time. */
export const WORN_KINDS = ['skin', 'explosion', 'crosshair', 'emote', 'title'] as const;
