// What a player has earned across runs, and what they have chosen to wear.
import { z } from 'zod';
import type { AchievementId } from './content/achievements';
import type { ChallengeId } from './content/challenges';
import type { CommanderId } from './content/commanders';
import type { ModId } from './content/descent/mods';
import type { RelicId } from './content/descent/relics';
import { CROSSHAIR_IDS, EMOTE_IDS, EXPLOSION_IDS, SKIN_IDS, type StartingBonus } from './content/rewards';

export const loadoutSchema = z.strictObject({
  skin: z.enum(SKIN_IDS),
  explosion: z.enum(EXPLOSION_IDS),
  crosshair: z.enum(CROSSHAIR_IDS),
  emote: z.enum(EMOTE_IDS),
  title: z.string().max(32).nullable(),
  /** Whether earned starting bonuses apply to Standard runs. */
  bonuses: z.boolean(),
});
export type Loadout = z.infer<typeof loadoutSchema>;

export const DEFAULT_LOADOUT: Loadout = {
  skin: 'neon',
  explosion: 'fire',
  crosshair: 'plain',
  emote: 'none',
  title: null,
  bonuses: true,
};

export interface ProgressView {
  loadout: Loadout;
  /** `value` is the way towards the goal, and never passes it. */
  achievements: Record<AchievementId, { earned: boolean; value: number }>;
  /** All the starting bonuses earned, whether or not they are switched on. */
  bonus: StartingBonus;
  commanders: CommanderId[];
  challenges: ChallengeId[];
  /** Training has been offered and either taken or skipped. */
  trainingOffered: boolean;
  hintsSeen: string[];
  descent: {
    /** The deepest that each commander may start at. */
    depths: Record<CommanderId, number>;
    /** What the Codex shows. Enemies, rivals and bosses are all foes. */
    met: Record<'relic' | 'mod' | 'foe' | 'event', string[]>;
    beaten: string[];
    /** What has not joined the pool. `unlockedBy` says how it would. */
    locked: (RelicId | ModId)[];
  };
}
