import type { GameEvent, ShotReport } from '@shared/events';
import { NO_SLABS } from '../terrain/terrain';
import type { Battlefield, Hull, Physics } from './battlefield';
import { reportShot } from './report';
import { fire, stepShot, type AimedFiring } from './resolve';
import { strikeOf, type Shot } from './shot';

export interface Prediction {
  report: ShotReport;
  shot: Shot;
  /** The field as the shot would leave it. */
  after: Battlefield;
  events: GameEvent[];
}

const copyHull = ({
  x,
  y,
  seat,
  team,
  vital,
  health,
  maxHealth,
  shield,
  conditions,
  lostTo,
  healing,
  frame,
  master,
}: Hull): Hull => ({
  x,
  y,
  seat,
  team,
  vital,
  health,
  maxHealth,
  shield,
  conditions,
  lostTo,
  ...(healing !== undefined && { healing }),
  ...(frame && { frame, master }),
});

/** Plays a shot out on a copy of a settled field, by the same code that would play it for real. */
export function predictShot(
  rules: Physics,
  field: Battlefield,
  firing: AimedFiring,
  wind = field.wind,
): Prediction {
  const after: Battlefield = {
    terrain: { surface: field.terrain.surface.slice(), slabs: NO_SLABS },
    // A shot replaces this list, and never changes it or its cells.
    crackCells: field.crackCells,
    crackTimeMs: field.crackTimeMs,
    bodies: field.bodies.map(copyHull),
    objects: field.objects,
    wind,
    walls: field.walls,
    gravity: field.gravity,
    sparesAllies: field.sparesAllies,
  };
  const events: GameEvent[] = [];
  const shot = fire(rules, after, firing, events);
  const strike = strikeOf(rules, after, shot, events);
  while (shot.stage.kind !== 'resting') stepShot(strike);
  return { report: reportShot(after, shot, firing.owner), shot, after, events };
}
