// What a Descent's enemies, its boss and its aim keep during a fight.
import { TINTS } from '@shared/content/cracks';
import { BOSS_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { FOES } from '@shared/content/descent/foes';
import { POSES, STAGES, type FoeFormId, type FormId } from '@shared/content/descent/forms';
import { WEAPON_IDS } from '@shared/content/weapons';
import type { Deed } from '@shared/foeView';
import { count } from '@shared/ids';
import { z } from 'zod';
import { pointSchema as point } from '../artillery/battlefield';

const foeForm = z.enum(Object.keys(FOES) as FoeFormId[]);
const [tint, weapon, cellId] = [z.enum(TINTS), z.enum(WEAPON_IDS), z.string()];

export const formSchema = z.union([foeForm, z.enum([...RIVAL_IDS, 'beacon'])]) satisfies z.ZodType<FormId>;

/** A `damage` here is before the target's armour. */
const deedSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('fire'),
    weapon,
    target: count,
    damage: count,
    blasts: count,
    ring: point.extend({ radius: z.number() }).nullable(),
  }),
  z.object({ kind: z.literal('move'), to: point }),
  z.object({ kind: z.literal('ram'), to: point, target: count, damage: count }),
  z.object({ kind: z.literal('plant'), at: point, tint }),
  z.object({ kind: z.literal('wall'), at: point, height: count }),
  z.object({ kind: z.literal('guard'), target: count }),
  z.object({ kind: z.literal('spot'), target: count }),
  z.object({ kind: z.literal('madden'), target: count, amount: count }),
  z.object({ kind: z.literal('heal'), target: count, amount: count }),
  z.object({ kind: z.literal('burrow'), to: point }),
  z.object({ kind: z.literal('surface'), to: point }),
  z.object({ kind: z.literal('tunnel'), to: point, cellId, tint, turns: count }),
  z.object({ kind: z.literal('hatch'), form: foeForm, at: point, cellId }),
  z.object({ kind: z.literal('breathe'), rise: z.int() }),
  z.object({ kind: z.literal('wait'), why: z.enum(['reloading', 'chanting', 'stranded']) }),
]) satisfies z.ZodType<Deed>;

export const mindSchema = z.object({
  kind: foeForm,
  /** Scales the damage in its row. */
  force: z.number(),
  /** Replaced, never changed. */
  deeds: z.array(deedSchema).readonly(),
  /** How many times it has planned, and its hull and shield together when it last did. */
  turns: count,
  plannedWith: count,
  pose: z.enum(POSES),
  /** These three are worked out afresh between any two steps. */
  guard: z.object({ blocked: z.number(), ruptureBlocked: z.number(), topBlocked: z.number() }),
  ward: z.union([z.object({ by: count }), z.object({ tint })]).nullable(),
  openness: z.number(),
  /** What follows from its loss has been done. */
  isMourned: z.boolean(),
  /** The player's last weapon. */
  echo: weapon.nullable(),

  // The rest are its behaviour's own to use.
  post: point,
  tint: tint.nullable(),
  cellId: cellId.nullable(),
  ally: count.nullable(),
  timer: count,
});
export type Mind = z.infer<typeof mindSchema>;

const standing = z.enum(['open', 'met', 'failed']);

export const fraySchema = z.object({
  boss: z
    .object({ id: z.enum(BOSS_IDS), stage: z.enum(Object.values(STAGES).flat()), hearts: z.array(count) })
    .nullable(),
  aim: z
    .discriminatedUnion('id', [
      z.object({ id: z.literal('hold-out'), standing, exchangesLeft: count }),
      z.object({ id: z.literal('beacon'), standing, tank: count }),
      z.object({
        id: z.literal('seal'),
        standing,
        exchangesLeft: count,
        tint,
        x: count,
        cellId: cellId.nullable(),
      }),
    ])
    .nullable(),
  /** How many exchanges have begun in overload. */
  fury: count,
});
export type Fray = z.infer<typeof fraySchema>;
