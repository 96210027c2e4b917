// All that a Descent keeps between its fights.
import { AIM_IDS, FEAT_IDS, GOAL_IDS } from '@shared/content/descent/aims';
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import type { Boon, Prize } from '@shared/content/descent/boons';
import { EVENT_IDS } from '@shared/content/descent/events';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { ACT_IDS, NODE_KINDS, type Fight, type MapNode } from '@shared/content/descent/route';
import { ITEM_IDS } from '@shared/content/items';
import { POWER_IDS } from '@shared/content/powers';
import { WEAPON_IDS } from '@shared/content/weapons';
import { fightRecordSchema, stageOfRouteSchema } from '@shared/descentRun';
import { count } from '@shared/ids';
import type { Objection } from '@shared/messages/message';
import { z } from 'zod';
import { diceSchema } from '../madness/dice';

const prizeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('relic'), id: z.enum(RELIC_IDS) }),
  z.object({ kind: z.literal('mod'), id: z.enum(MOD_IDS) }),
  z.object({ kind: z.literal('weapon'), id: z.enum(WEAPON_IDS) }),
  z.object({ kind: z.literal('item'), id: z.enum(ITEM_IDS) }),
]) satisfies z.ZodType<Prize>;

const boonsSchema = z.array(
  z.discriminatedUnion('kind', [
    prizeSchema,
    z.object({ kind: z.enum(['money', 'hull', 'maxHull', 'madness', 'nerve']), amount: z.int() }),
    z.object({ kind: z.literal('power'), id: z.enum(POWER_IDS) }),
    z.object({ kind: z.enum(['socket', 'recut']) }),
    z.object({ kind: z.literal('scar') }),
    z.object({ kind: z.literal('lose'), prize: prizeSchema }),
    z.object({ kind: z.literal('ambush'), enemies: z.array(z.enum(FOE_IDS)) }),
  ]) satisfies z.ZodType<Boon>,
);

const fightSchema = z.object({
  kind: z.enum(['fight', 'rival', 'boss']),
  enemies: z.array(z.enum([...FOE_IDS, ...RIVAL_IDS, ...BOSS_IDS])).min(1),
  aim: z.enum(AIM_IDS).nullable(),
  goal: z.enum(GOAL_IDS).nullable(),
  reward: z.enum(['weapon', 'mod', 'relic']),
}) satisfies z.ZodType<Fight>;

const nodeSchema = z.object({
  id: z.string(),
  row: count,
  across: z.number(),
  kind: z.enum(NODE_KINDS),
  next: z.array(z.string()),
  fight: fightSchema.nullable(),
}) satisfies z.ZodType<MapNode>;

const trialSchema = z.object({
  symbol: z.enum(['successes', 'elders', 'tentacles']),
  needs: count,
  win: boonsSchema,
  lose: boonsSchema,
});

const event = z.enum(EVENT_IDS);
const chosen = { event, choice: z.string() };

const sceneSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('arrival') }),
  z.object({ kind: z.literal('map') }),
  z.object({ kind: z.literal('fight'), fight: fightSchema }),
  z.object({
    kind: z.literal('reward'),
    from: fightSchema.shape.kind,
    won: z.boolean(),
    prizes: z.array(prizeSchema),
    spoils: z.object({
      pay: count,
      goal: z.object({ id: z.enum(GOAL_IDS), pay: count }).nullable(),
      feats: z.array(z.object({ id: z.enum(FEAT_IDS), pay: count })),
      repaired: count,
      settled: count,
    }),
  }),
  /** A place on the shelf stays empty once it is bought from, so that the others keep their ids. */
  z.object({ kind: z.literal('shop'), shelf: z.array(prizeSchema.nullable()), rerolls: count }),
  z.object({ kind: z.literal('camp') }),
  z.object({
    kind: z.literal('event'),
    event,
    choices: z.array(
      z.object({
        id: z.string(),
        price: count,
        madness: count,
        /** It takes something that the player lacks. */
        isWanting: z.boolean(),
        boons: boonsSchema,
        trial: trialSchema.nullable(),
      }),
    ),
  }),
  z.object({ kind: z.literal('stake'), ...chosen, trial: trialSchema }),
  z.object({ kind: z.literal('throw'), ...chosen, trial: trialSchema, dice: diceSchema }),
  z.object({ kind: z.literal('aftermath'), ...chosen, won: z.boolean().nullable(), boons: boonsSchema }),
  z.object({ kind: z.literal('power') }),
  z.object({ kind: z.literal('room'), prize: prizeSchema }),
  z.object({ kind: z.literal('socket') }),
  z.object({ kind: z.literal('recut') }),
]);
export type Scene = z.infer<typeof sceneSchema>;
export type SceneOf<Kind extends Scene['kind']> = Extract<Scene, { kind: Kind }>;

/** One of a scene's choices. Its price is paid and its boons are given before the scene has its say. */
export interface Offer {
  id: string;
  price: number;
  boons: readonly Boon[];
  refusal: Objection;
  /** Madness that follows from it, beyond its boons, would be the end. */
  isFatal?: boolean;
}

export const descentSchema = z.object({
  act: count.min(1).max(ACT_IDS.length),
  /** Of this act. Replaced, never changed. */
  map: z.array(nodeSchema).readonly(),
  route: z.array(stageOfRouteSchema),
  hull: count,
  maxHull: count,
  /** In the order in which they were found. */
  relics: z.array(z.enum(RELIC_IDS)),
  /** What is still to be decided, first first. Once it is empty the map is shown. */
  scenes: z.array(sceneSchema),
  eventsSeen: z.array(event),
  fight: fightSchema
    .extend({
      feats: z.array(z.enum(FEAT_IDS)),
      rolls: count /** Those with any black die, and with all of them. */,
      blackRolls: count,
      fullRolls: count,
      tentacles: count,
      ruptureKills: count,
    })
    .nullable(),
  fights: z.array(fightRecordSchema),
});
export type Descent = z.infer<typeof descentSchema>;
