import { z } from 'zod';
import { TINTS } from './content/cracks';
import { MAX_ANGLE, MAX_POWER, MOST_DEPRESSION } from './content/field';
import type { ItemId } from './content/items';
import { MOST_BLACK_DICE } from './content/madness';
import type { PowerId } from './content/powers';
import type { WeaponId } from './content/weapons';
import { count, idOf } from './run';

/** Anything that the shop sells. */
export type WareId = WeaponId | ItemId;

/** Everything that a player, or a bot, can do to a run. It is done for the seat that the phase names. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('buy'), ware: idOf<WareId>() }),
  z.strictObject({ type: z.literal('undoBuy'), ware: idOf<WareId>() }),
  z.strictObject({ type: z.literal('startRound') }),
  z.strictObject({ type: z.literal('roll'), black: count.max(MOST_BLACK_DICE) }),
  z.strictObject({ type: z.literal('reroll'), die: count }),
  z.strictObject({ type: z.literal('drive'), direction: z.literal([-1, 1]) }),
  z.strictObject({ type: z.literal('useItem'), item: idOf<ItemId>() }),
  z.strictObject({ type: z.literal('crackDown') }),
  z.strictObject({
    type: z.literal('fire'),
    weapon: idOf<WeaponId>(),
    angle: z
      .number()
      .min(-MOST_DEPRESSION)
      .max(MAX_ANGLE + MOST_DEPRESSION),
    power: z.number().min(0).max(MAX_POWER),
    /** Only with an elder sign or a Tint Switch. */
    tint: z.enum(TINTS).optional(),
  }),
  z.strictObject({ type: z.literal('acceptRoll') }),
  z.strictObject({ type: z.literal('levelUp'), power: idOf<PowerId>() }),
  z.strictObject({ type: z.literal('choose'), option: idOf<string>() }),
  /** Leaves the round-complete screen: for the shop, or in Training for the next lesson. */
  z.strictObject({ type: z.literal('continue') }),
  z.strictObject({ type: z.literal('abandon') }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
