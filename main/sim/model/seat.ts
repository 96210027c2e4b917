// A seat decides and owns things. The bodies that get hit are the battle's.
import type { WareId } from '@shared/commands';
import type { CommanderId } from '@shared/content/commanders';
import { TINTS } from '@shared/content/cracks';
import type { ModId } from '@shared/content/descent/mods';
import { DIE_FACES, MOST_DICE, SWIRLS, TRACK } from '@shared/content/madness';
import type { EnemyId } from '@shared/content/rounds';
import type { WeaponId } from '@shared/content/weapons';
import { mountSchema } from '@shared/descentRun';
import { count, countsOf, idOf, ledgerSchema, roundSummarySchema, runStatsSchema } from '@shared/run';
import { z } from 'zod';
import { pointSchema } from '../artillery/battlefield';
import { diceSchema } from '../madness/dice';

const weapon = idOf<WeaponId>();

/** An effect that a seat, or the whole run, has. */
export const ownedSchema = z.object({
  id: idOf<string>(),
  level: count,
  /** Two counters that are the effect's own to use. `spent` is cleared after each round; `stored` lasts. */
  spent: count,
  stored: count,
  /** What a relic has done so far. */
  tally: count.optional(),
  /** What it will add to that once the shot in flight has landed. */
  due: count.optional(),
});
export type Owned = z.infer<typeof ownedSchema>;

const brainSchema = z.object({
  loaded: weapon,
  /** Where a loaded nuclear weapon will land. */
  ring: pointSchema.nullable(),
  /** Shots fired this round, by weapon. */
  used: countsOf<WeaponId>(),
  /** The damage that it expects of each weapon it has weighed for its next shot. */
  appraisals: z.array(z.object({ weapon, damage: z.number() })),
  /** The last shot of a foe hurt it. */
  underFire: z.boolean(),
});
export type Brain = z.infer<typeof brainSchema>;

const enemyPilotSchema = z.object({
  kind: z.literal('enemy'),
  id: idOf<EnemyId>(),
  weapons: z.array(weapon).min(1),
  /** Scales all the damage that it deals. */
  force: z.number(),
  brain: brainSchema,
  /** One that has a kit rolls for its shots. These are for its next. */
  dice: diceSchema.optional(),
  /** It shoots off a wall, or round the field, wherever that will reach. */
  banks: z.boolean().optional(),
});
export type EnemyPilot = z.infer<typeof enemyPilotSchema>;

const facesSchema = z.array(z.array(z.enum(DIE_FACES)).min(1));

/** A build: weapons that reload for each fight, their mods, and dice whose faces have been changed. */
const rigSchema = z.object({
  rack: z.array(mountSchema),
  /** Mods that are in no socket. */
  spare: z.array(idOf<ModId>()),
  faces: z.object({ black: facesSchema, green: facesSchema }),
});
export type Rig = z.infer<typeof rigSchema>;

/** What a seat that rolls dice has, from round to round. */
const kitSchema = z.object({
  commander: idOf<CommanderId>(),
  money: count,
  stock: countsOf<WareId>(),
  madness: z.int().min(TRACK.firstSlot).max(TRACK.deathSlot),
  /** A swirl is reached as the marker moves, and paid once the shot is over. */
  swirlsReached: count.max(SWIRLS.length),
  swirlsPaid: count.max(SWIRLS.length),
  nerve: count,
  lastBlack: count.max(MOST_DICE),
  tints: z.array(z.enum(TINTS)).min(1),
  stats: runStatsSchema,
  ledger: ledgerSchema,
  /** Of the rounds that are over. */
  rounds: z.array(roundSummarySchema),
  rig: rigSchema.optional(),
});
export type Kit = z.infer<typeof kitSchema>;

export const seatSchema = z.object({
  team: count,
  pilot: z.discriminatedUnion('kind', [z.object({ kind: z.literal('commands') }), enemyPilotSchema]),
  kit: kitSchema.nullable(),
  /** In the ruleset's order. */
  effects: z.array(ownedSchema),
});
export type Seat = z.infer<typeof seatSchema>;

export const stockOf = (kit: Kit, ware: WareId): number => kit.stock[ware] ?? 0;

export function changeStock(kit: Kit, ware: WareId, amount: number): void {
  addTo(kit.stock, ware, amount);
}

export function addTo<Id extends string>(counts: Partial<Record<Id, number>>, id: Id, amount: number): void {
  counts[id] = (counts[id] ?? 0) + amount;
}

export const freshLedger = (): Kit['ledger'] => ({ bought: {}, fired: {}, hits: {}, damage: {}, used: {} });
