// What moved between two keyframes: the shells' paths, and the events that are worth seeing.
import { sightSchema, type Footage, type Path } from '@main/formats/keyframe';
import { FIELD_WIDTH } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import type { RunView, ShellView } from '@shared/view';

const TICKS_PER_SAMPLE = 4;

export const noFootage = (): Footage => ({ paths: [], sights: [] });

/** Fractions of a unit cannot be seen, and would be most of the file. */
const rounded = (event: GameEvent): unknown =>
  JSON.parse(JSON.stringify(event), (_key, value: unknown) =>
    typeof value === 'number' ? Math.round(value) : value,
  );

/** Call after every tick and command. */
export function watch(footage: Footage, events: readonly GameEvent[], { tick, battle }: RunView): void {
  for (const event of events) {
    const sight = sightSchema.safeParse(rounded(event));
    if (sight.success) footage.sights.push([tick, sight.data]);
  }
  for (const { id, weapon, hazard, owner, tint, generation, x, y } of battle?.shells ?? []) {
    let path = footage.paths.find((known) => known.id === id);
    if (!path)
      footage.paths.push((path = { id, weapon, hazard, owner, tint, generation, start: tick, points: [] }));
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

export const shellsAt = ({ paths }: Footage, tick: number): ShellView[] =>
  paths.flatMap((path) => shellAt(path, tick));
