// What a player has earned across runs, and what they have chosen to wear.
import { z } from 'zod';
import type { ChallengeId } from './content/challenges';
import type { CommanderId } from './content/commanders';

export const loadoutSchema = z.strictObject({
  skin: z.enum(['neon', 'blue', 'chrome', 'sunset', 'toxic', 'void']),
  explosion: z.enum(['fire', 'ice', 'violet', 'emerald', 'gold']),
  crosshair: z.enum(['plain', 'golden']),
  emote: z.enum(['none', 'mushroom-cloud']),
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
  commanders: CommanderId[];
  challenges: ChallengeId[];
  /** Training has been offered and either taken or skipped. */
  trainingOffered: boolean;
  hintsSeen: string[];
}
