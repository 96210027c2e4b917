// How a Descent begins and how it ends, beside what every run has.
import { z } from 'zod';
import type { Fight, NodeKind } from './content/descent/route';
import type { ModId } from './content/descent/mods';
import type { RelicId } from './content/descent/relics';
import { DEPTH_IDS } from './content/descent/depths';
import type { EndingId } from './content/descent/tuning';
import type { WeaponId } from './content/weapons';
import { count, idOf } from './ids';

const MOST = 200;
const listOf = <Item>(item: z.ZodType<Item>) => z.array(item).max(MOST);

export const descentSetupSchema = z.object({
  /** A Daily or a seeded one uses the whole pool. */
  kind: z.enum(['standard', 'daily', 'seeded']),
  depth: count.max(DEPTH_IDS.length),
  gentle: z.boolean(),
  /** The relics and mods that have not joined the pool. */
  locked: listOf(idOf<RelicId | ModId>()),
  /** It starts with these, beside the commander's own. Only bots do. */
  relics: listOf(idOf<RelicId>()),
});
export type DescentSetup = z.infer<typeof descentSetupSchema>;

export const mountSchema = z.object({
  weapon: idOf<WeaponId>(),
  sockets: count,
  mods: listOf(idOf<ModId>()),
});
/** A weapon in the rack. */
export type Mount = z.infer<typeof mountSchema>;

export const fightRecordSchema = z.object({
  act: count,
  kind: idOf<Fight['kind']>(),
  enemies: listOf(idOf<Fight['enemies'][number]>()),
  exchanges: count,
  /** Before any of it was mended. */
  hullLost: count,
  won: z.boolean(),
  goalMet: z.boolean(),
  /** What it ended with. */
  hull: count,
  madness: count,
  rolls: count,
  /** Those that had a black die in them. */
  blackRolls: count,
});
export type FightRecord = z.infer<typeof fightRecordSchema>;

export const stageOfRouteSchema = z.object({ act: count, node: idOf<string>(), kind: idOf<NodeKind>() });

export const descentResultSchema = z.object({
  /** Null unless it was won. */
  ending: idOf<EndingId>().nullable(),
  /** What the boards rank by. */
  score: count,
  act: count,
  route: listOf(stageOfRouteSchema),
  hull: count,
  madness: count,
  relics: listOf(z.object({ id: idOf<RelicId>(), tally: count })),
  rack: listOf(mountSchema),
  fights: listOf(fightRecordSchema),
  /** The ids of the enemies, or of the event, at which it was lost. */
  lostAt: listOf(idOf<string>()),
});
export type DescentResult = z.infer<typeof descentResultSchema>;
