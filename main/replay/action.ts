// What moved between two keyframes: the shells' paths, and the events that are worth seeing.
import { TINTS } from '@shared/content/cracks';
import { FIELD_WIDTH, TICKS_PER_SECOND } from '@shared/content/field';
import { WEAPON_IDS } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import { count, damageCauseSchema, endCauseSchema } from '@shared/run';
import type { RunView, ShellView } from '@shared/view';
import { z } from 'zod';
import { measure } from './keyframe';

/** Only ticks on which the clock ran count. The limit bounds how long a file can take to verify. */
const LONGEST_RUN_HOURS = 12;
export const tickSchema = count.max(LONGEST_RUN_HOURS * 3600 * TICKS_PER_SECOND);

const TICKS_PER_SAMPLE = 4;

const at = z.object({ x: measure, y: measure });
const weapon = z.enum(WEAPON_IDS);
const tank = count.max(15);
const tint = z.enum(TINTS).nullable();

const sightSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('fired'),
    tank,
    weapon,
    angle: measure,
    power: measure,
    tint,
    successes: count.max(100),
    at,
  }),
  z.object({ type: z.literal('blast'), weapon, owner: tank, tint, at, radius: z.number().min(0).max(2000) }),
  z.object({ type: z.literal('beamed'), owner: tank, tint, from: at, to: at }),
  z.object({ type: z.literal('cellBurst'), color: z.enum(TINTS), at }),
  z.object({
    type: z.literal('damaged'),
    tank,
    amount: measure,
    absorbed: measure,
    cause: damageCauseSchema,
    at,
  }),
  z.object({ type: z.literal('tankDestroyed'), tank, cause: endCauseSchema, at }),
]);

const pathSchema = z.object({
  id: count,
  weapon,
  owner: tank,
  tint,
  generation: count,
  /** The tick of the first point. */
  start: tickSchema,
  points: z.array(z.tuple([z.int(), z.int()])),
});
type Path = z.infer<typeof pathSchema>;

export const actionSchema = z.object({
  paths: z.array(pathSchema).max(1000),
  sights: z.array(z.tuple([tickSchema, sightSchema])).max(5000),
});
export type Action = z.infer<typeof actionSchema>;

export const noAction = (): Action => ({ paths: [], sights: [] });

/** Fractions of a unit cannot be seen, and would be most of the file. */
const rounded = (event: GameEvent): unknown =>
  JSON.parse(JSON.stringify(event), (_key, value: unknown) =>
    typeof value === 'number' ? Math.round(value) : value,
  );

/** Call after every tick and command. */
export function watch(action: Action, events: readonly GameEvent[], { tick, battle }: RunView): void {
  for (const event of events) {
    const sight = sightSchema.safeParse(rounded(event));
    if (sight.success) action.sights.push([tick, sight.data]);
  }
  for (const { id, weapon, owner, tint, generation, x, y } of battle?.shells ?? []) {
    let path = action.paths.find((known) => known.id === id);
    if (!path) action.paths.push((path = { id, weapon, owner, tint, generation, start: tick, points: [] }));
    if (tick >= path.start + path.points.length * TICKS_PER_SAMPLE)
      path.points.push([Math.round(x), Math.round(y)]);
  }
}

function shellAt({ start, points, ...shell }: Path, tick: number): ShellView[] {
  const along = (tick - start) / TICKS_PER_SAMPLE;
  const from = points[Math.floor(along)];
  if (!from) return [];
  const to = points[Math.ceil(along)] ?? from;
  const wraps = Math.abs(to[0] - from[0]) > FIELD_WIDTH / 2;
  const share = wraps ? 0 : along % 1;
  const [x, y] = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  return [{ ...shell, x, y, motion: 'flying' }];
}

export const shellsAt = ({ paths }: Action, tick: number): ShellView[] =>
  paths.flatMap((path) => shellAt(path, tick));
