// Shots that fly together. Each keeps its own account; the dirt and the tanks fall once, after them all.
import { cellCentre } from '@shared/content/cracks';
import type { GameEvent, ShotReport } from '@shared/events';
import { distance, maxBy, minBy } from '@shared/math';
import { count } from '@shared/run';
import { z } from 'zod';
import type { CrackCell } from '../cracks/graph';
import { landedHeight } from '../terrain/settling';
import { beginResting, beginSettling, dropDirt, payForFall } from './aftermath';
import { bodyOf, type Battlefield, type Physics } from './battlefield';
import { isExposed, ruptureCracks } from './crackEffects';
import { isSpared } from './damage';
import { reportShot } from './report';
import { fire, flyShot, type AimedFiring } from './resolve';
import { exposureOf, shotSchema, strikeOf, type Strike } from './shot';
import { isAlive, sideOf } from './sides';
import { sealsTintOf } from './twists';

const blameSchema = z.object({
  /** By body id: how far it has lowered the ground on which that will land. */
  undermined: z.array(z.number()),
  /** The bodies to which it gave the last blow. */
  destroyed: z.array(count),
});
type Blame = z.infer<typeof blameSchema>;

export const volleySchema = z.array(blameSchema.extend({ owner: count, shot: shotSchema }));
export type Volley = z.infer<typeof volleySchema>;

/** Puts down to one shot whatever `act` does to the bodies. */
function blaming<Value>(field: Battlefield, { undermined, destroyed }: Blame, act: () => Value): Value {
  const before = field.bodies.map((body) => ({
    lived: isAlive(body),
    y: landedHeight(field.terrain, body.x),
  }));
  const value = act();
  before.forEach(({ lived, y }, id) => {
    const body = bodyOf(field, id);
    undermined[id] = (undermined[id] ?? 0) + landedHeight(field.terrain, body.x) - y;
    if (lived && !isAlive(body)) destroyed.push(id);
  });
  return value;
}

/** All leave at once, so a tank that a beam destroys has fired too. */
export const fireVolley = (
  rules: Physics,
  field: Battlefield,
  firings: readonly AimedFiring[],
  events: GameEvent[],
): Volley =>
  firings.map((firing) => {
    const blame: Blame = { undermined: [], destroyed: [] };
    const shot = blaming(field, blame, () => fire(rules, field, firing, events));
    return { ...blame, owner: firing.owner, shot };
  });

const strikeFor = ({ rules, field, events }: Strike, { shot }: Volley[number]): Strike =>
  strikeOf(rules, field, shot, events);

/** A shell that is still boring may yet seal what its bore has laid bare. */
const isBeingDugFor = (volley: Volley, cell: CrackCell): boolean =>
  volley.some(
    ({ shot }) => sealsTintOf(shot.charge, cell) && shot.shells.some(({ motion }) => motion === 'digging'),
  );

/** Says whether anything is still moving or burning. A crack goes to the shot that has just laid it bare. */
const flyAll = (ground: Strike, volley: Volley): boolean =>
  volley
    .map((each) =>
      blaming(ground.field, each, () => {
        const strike = strikeFor(ground, each);
        each.shot.age++;
        const isBusy = flyShot(strike);
        ruptureCracks(strike, (cell) => isExposed(ground.field, cell) && !isBeingDugFor(volley, cell), true);
        return isBusy || each.shot.fuses.length > 0;
      }),
    )
    .includes(true);

/** A crack that the fallen dirt has laid bare goes to the shot that struck nearest. */
function ruptureUncovered(ground: Strike, volley: Volley): void {
  const { field } = ground;
  for (const cell of field.crackCells.filter((each) => isExposed(field, each))) {
    const nearest = minBy(volley, ({ shot }) =>
      shot.impact ? distance(shot.impact, cellCentre(cell)) : Infinity,
    );
    if (nearest) ruptureCracks(strikeFor(ground, nearest), (each) => each === cell, true);
  }
}

/** A fall goes to the shot that took most ground from under the tank. */
function payForFalls(ground: Strike, volley: Volley): void {
  ground.field.bodies.forEach((_, id) => {
    const culprit = maxBy(volley, ({ undermined }) => undermined[id] ?? 0);
    if (!culprit) return;
    const strike = strikeFor(ground, culprit);
    // A fall that could not have hurt uses up no parachute.
    exposureOf(culprit.shot, id).parachuteOpen =
      exposureOf(ground.shot, id).parachuteOpen && !isSpared(strike, id);
    blaming(ground.field, culprit, () => payForFall(strike, id));
  });
}

/** `ground` is a shot of no one's, which keeps the stage for them all. Returns true once the volley is over. */
export function stepVolley(ground: Strike, volley: Volley): boolean {
  const { shot } = ground;
  shot.age++;
  switch (shot.stage.kind) {
    case 'flight':
      if (!flyAll(ground, volley)) beginSettling(ground);
      return false;
    case 'settling':
      if (!dropDirt(ground, shot.stage)) return false;
      ruptureUncovered(ground, volley);
      if (volley.some((each) => each.shot.fuses.length > 0)) shot.stage = { kind: 'flight' };
      else {
        payForFalls(ground, volley);
        beginResting(shot);
      }
      return false;
    case 'resting':
      return --shot.stage.ticksLeft <= 0;
  }
}

/** Of all the shots that hurt a tank, only the last has destroyed it. */
export function reportInVolley(field: Battlefield, { owner, shot, destroyed }: Volley[number]): ShotReport {
  const report = reportShot(field, shot, owner);
  const own = report.destroyed.filter((id) => destroyed.includes(id));
  const isKill = (id: number): boolean =>
    bodyOf(field, id).vital && sideOf(bodyOf(field, id), bodyOf(field, owner)) === 'foe';
  return { ...report, destroyed: own, killed: own.some(isKill) };
}
