import { z } from 'zod';
import { TINTS } from './content/cracks';
import type { ModId } from './content/descent/mods';
import { FIELD_WIDTH, MAX_ANGLE, MAX_POWER, MOST_DEPRESSION, MOST_WIND, WALL_MODES } from './content/field';
import type { ItemId } from './content/items';
import { MOST_DICE, TRACK } from './content/madness';
import type { PowerId } from './content/powers';
import type { WeaponId } from './content/weapons';
import { WEATHERS } from './content/weather';
import { count, idOf } from './run';

/** Anything that the shop sells. */
export type WareId = WeaponId | ItemId;

const aim = {
  angle: z
    .number()
    .min(-MOST_DEPRESSION)
    .max(MAX_ANGLE + MOST_DEPRESSION),
  power: z.number().min(0).max(MAX_POWER),
};

/** Everything that a player, or a bot, can do to a run. It is done for the seat that the phase names. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('buy'), ware: idOf<WareId>() }),
  z.strictObject({ type: z.literal('undoBuy'), ware: idOf<WareId>() }),
  z.strictObject({ type: z.literal('startRound') }),
  z.strictObject({ type: z.literal('roll'), black: count.max(MOST_DICE) }),
  z.strictObject({ type: z.literal('reroll'), die: count }),
  z.strictObject({ type: z.literal('drive'), direction: z.literal([-1, 1]) }),
  z.strictObject({ type: z.literal('useItem'), item: idOf<ItemId>() }),
  z.strictObject({ type: z.literal('crackDown') }),
  /** In a match: turns the turret for all to see, which is how a computer shows its aim. */
  z.strictObject({ type: z.literal('aim'), ...aim }),
  /** In a match, one of the fallen plants a crack's root at the site nearest to `x`, or passes. */
  z.strictObject({ type: z.literal('plant'), x: z.number().min(0).max(FIELD_WIDTH) }),
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({
    type: z.literal('fire'),
    weapon: idOf<WeaponId>(),
    ...aim,
    /** Only with an elder sign or a Tint Switch. */
    tint: z.enum(TINTS).optional(),
  }),
  z.strictObject({ type: z.literal('acceptRoll') }),
  z.strictObject({ type: z.literal('levelUp'), power: idOf<PowerId>() }),
  z.strictObject({ type: z.literal('choose'), option: idOf<string>() }),
  /** Between the fights of a Descent: puts a mod in a socket of that weapon, or with null takes it out. */
  z.strictObject({ type: z.literal('refit'), mod: idOf<ModId>(), to: idOf<WeaponId>().nullable() }),
  /** On the Firing Range. Whatever is left out stays as it is. */
  z.strictObject({
    type: z.literal('arrange'),
    walls: z.enum(WALL_MODES).optional(),
    wind: z.int().min(-MOST_WIND).max(MOST_WIND).optional(),
    weather: z.enum(WEATHERS).nullable().optional(),
    objects: z.boolean().optional(),
    returnFire: z.boolean().optional(),
    madness: z.int().min(TRACK.firstSlot).max(TRACK.lastSlot).optional(),
    /** Puts the ground, its cracks and all tanks back. */
    restore: z.literal(true).optional(),
  }),
  /** Leaves the round-complete screen: for the shop, or in Training for the next lesson. */
  z.strictObject({ type: z.literal('continue') }),
  z.strictObject({ type: z.literal('abandon') }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
