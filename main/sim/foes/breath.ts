// The ground swells and sinks in waves, and carries all that is on it.
import { cellCentre, GRID } from '@shared/content/cracks';
import { BOSSES } from '@shared/content/descent/bosses';
import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE } from '@shared/content/field';
import { clamp, sinDegrees } from '@shared/math';
import { footingOf, isAloft } from '../artillery/frames';
import { settleObjects } from '../artillery/objects';
import type { Play } from '../model/play';

const swellAt = (x: number): number => (1 + sinDegrees((x * 360) / BOSSES.sleeper.wavelength)) / 2;

export function breathe({ battle, events }: Play, rise: number): void {
  const before = battle.terrain;
  // It never sinks from over a crack, which would set that off.
  const floors = Array<number>(GRID.columns).fill(FIELD_HEIGHT);
  for (const cell of battle.crackCells) floors[cell.x] = Math.min(floors[cell.x] ?? 0, cellCentre(cell).y);
  const surface = before.surface.map((y, x) => {
    const floor = Math.max(y, floors[Math.floor(x / GRID.cellSize)] ?? 0);
    return clamp(y - Math.sign(rise) * Math.round(Math.abs(rise) * swellAt(x)), SKYLINE, floor);
  });
  battle.terrain = { surface, slabs: {} };
  for (const body of battle.bodies.filter((each) => !isAloft(each)))
    body.y += footingOf(battle.terrain, body) - footingOf(before, body);
  settleObjects(battle);
  events.push({ type: 'groundMoved', from: 0, to: FIELD_WIDTH - 1 });
}
