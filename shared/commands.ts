import { z } from 'zod';
import { TINTS } from './content/cracks';
import { MAX_ANGLE, MAX_POWER } from './content/field';
import { ITEM_IDS } from './content/items';
import { MOST_BLACK_DICE } from './content/madness';
import { POWER_IDS } from './content/powers';
import { WEAPON_IDS } from './content/weapons';

export const wareSchema = z.enum([...WEAPON_IDS, ...ITEM_IDS]);
/** Anything that the shop sells. */
export type WareId = z.infer<typeof wareSchema>;

/** Everything that a player, or a bot, can do to a run. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('buy'), ware: wareSchema }),
  z.strictObject({ type: z.literal('undoBuy'), ware: wareSchema }),
  z.strictObject({ type: z.literal('startRound') }),
  z.strictObject({ type: z.literal('roll'), black: z.int().min(0).max(MOST_BLACK_DICE) }),
  z.strictObject({ type: z.literal('reroll'), die: z.int().min(0) }),
  z.strictObject({ type: z.literal('drive'), direction: z.literal([-1, 1]) }),
  z.strictObject({ type: z.literal('useItem'), item: z.enum(ITEM_IDS) }),
  z.strictObject({ type: z.literal('crackDown') }),
  z.strictObject({
    type: z.literal('fire'),
    weapon: z.enum(WEAPON_IDS),
    angle: z.number().min(0).max(MAX_ANGLE),
    power: z.number().min(0).max(MAX_POWER),
    /** Only with an elder sign or a Tint Switch. */
    tint: z.enum(TINTS).optional(),
  }),
  z.strictObject({ type: z.literal('acceptRoll') }),
  z.strictObject({ type: z.literal('levelUp'), power: z.enum(POWER_IDS) }),
  /** Leaves the round-complete screen: for the shop, or in Training for the next lesson. */
  z.strictObject({ type: z.literal('continue') }),
  z.strictObject({ type: z.literal('abandon') }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
