import type { GameEvent, ShotReport } from '@shared/events';
import type { Battlefield } from './battlefield';
import { fire, reportShot, stepShot, type AimedFiring } from './resolve';
import type { Shot } from './shot';

export interface Prediction {
  report: ShotReport;
  shot: Shot;
  /** The field as the shot would leave it. */
  after: Battlefield;
}

/** Plays a shot out on a copy of a settled field, by the same code that would play it for real. */
export function predictShot(field: Battlefield, firing: AimedFiring, wind = field.wind): Prediction {
  const after: Battlefield = {
    terrain: { surface: field.terrain.surface.slice(), slabs: {} },
    // A shot replaces this list, and never changes it or its cells.
    crackCells: field.crackCells,
    tanks: field.tanks.map(({ x, y, health, shield, lostTo }) => ({ x, y, health, shield, lostTo })),
    wind,
    walls: field.walls,
  };
  const events: GameEvent[] = [];
  const shot = fire(after, firing, events);
  const scene = { field: after, shot, events };
  while (shot.stage.kind !== 'resting') stepShot(scene);
  return { report: reportShot(after, shot, firing.owner), shot, after };
}
