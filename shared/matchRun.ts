// How a match begins and how it ends: the parts of it that are stored.
import { z } from 'zod';
import type { CommanderId } from './content/commanders';
import type { AwardId, ComputerLevel, MatchOptions, MatchSetup } from './content/versus';
import type { WeaponId } from './content/weapons';
import { count, idOf } from './ids';

/** These schemas bound only the size. `matchProblems` explains what is out of range. */
const MOST = { text: 256, list: 256 };
const text = z.string().max(MOST.text);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(MOST.list);

const matchOptionsSchema = z.object({
  rounds: z.number(),
  money: z.number(),
  interest: z.number(),
  health: z.number(),
  wind: z.number(),
  gravity: z.number(),
  timer: z.number(),
  arms: idOf<MatchOptions['arms']>(),
  order: idOf<MatchOptions['order']>(),
  walls: idOf<MatchOptions['walls']>(),
  landscape: idOf<MatchOptions['landscape']>(),
  weather: idOf<MatchOptions['weather']>(),
  volley: z.boolean(),
  dice: z.boolean(),
  cracks: z.boolean(),
  objects: z.boolean(),
  friendlyFire: z.boolean(),
  withheld: listOf(idOf<WeaponId>()),
  seed: text,
}) satisfies z.ZodType<MatchOptions>;

export const matchSetupSchema = z.object({
  seats: listOf(
    z.object({
      name: text,
      computer: idOf<ComputerLevel>().nullable(),
      color: z.number(),
      badge: z.number(),
      team: z.number().nullable(),
      commander: idOf<CommanderId>(),
      handicap: z.number(),
    }),
  ),
  options: matchOptionsSchema,
}) satisfies z.ZodType<MatchSetup>;

export const savedPresetSchema = z.object({ name: text, options: matchOptionsSchema });

/** What the set-up screen starts from. */
export const matchLibrarySchema = z.object({ last: matchSetupSchema, presets: listOf(savedPresetSchema) });
export type MatchLibrary = z.infer<typeof matchLibrarySchema>;

export const matchRoundSchema = z.object({
  /** Seats; none when the last tanks were lost together. */
  winners: listOf(count),
  /** How many turns were begun, by all seats together. */
  turns: count,
  /** By seat, with all earlier rounds. */
  scores: listOf(z.int()),
});

/** Enough to draw the shot again. */
export const bestShotSchema = z.object({
  round: count,
  /** When it left the barrel. */
  tick: count,
  seat: count,
  weapon: idOf<WeaponId>(),
  damage: count,
  kills: count,
  /** The ground before it, at every `PREVIEW_STRIDE` of x. */
  surface: z.array(count).max(2000),
  tanks: listOf(z.object({ x: z.number(), y: z.number(), seat: count })),
  /** As x, y pairs. A jump of over half the field is a wrap. */
  trail: z.array(z.number()).max(20_000),
});
export type BestShot = z.infer<typeof bestShotSchema>;

export const matchResultSchema = z.object({
  /** Seats; none when the match was abandoned. */
  winners: listOf(count),
  /** By seat. `place` counts from 1, and is its side's: by score, then rounds won, then damage. */
  standings: listOf(z.object({ score: z.int(), place: count, kills: count, damage: count })),
  rounds: listOf(matchRoundSchema),
  /** Only those that someone has earned. `figure` is a distance, damage, or the slots of madness gained. */
  awards: listOf(z.object({ id: idOf<AwardId>(), seat: count, figure: count })),
  bestShot: bestShotSchema.nullable(),
});
export type MatchResult = z.infer<typeof matchResultSchema>;
