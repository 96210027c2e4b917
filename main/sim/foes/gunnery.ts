// How an enemy lays its gun. It follows a few free flights and plays no shot out, so its thought is cheap.
import { aimingArc, launch, turretPivot, type Aim, type Ballistics, type Sky } from '@shared/ballistics';
import { FOE_RULES, TRAITS } from '@shared/content/descent/foes';
import { FIELD_WIDTH, hullCentre, MAX_POWER, type Framed } from '@shared/content/field';
import { OBJECT_RADIUS } from '@shared/content/objects';
import type { DeedOf } from '@shared/foeView';
import { clamp, cosDegrees, distance, fan, minBy, sinDegrees, type Point } from '@shared/math';
import type { Charge } from '@shared/view';
import { angleTowards, solveAim } from '../ai/solver';
import { bodyOf } from '../artillery/battlefield';
import { chargeFrom, plainCharge } from '../artillery/charge';
import { figuresOf } from '../artillery/figures';
import type { AimedFiring } from '../artillery/resolve';
import { randomBetween } from '../random';
import { isSolid, type Terrain } from '../terrain/terrain';
import { foesOf, type Foe } from './foe';
import { groundAt } from './ground';

/** In order of preference: the flatter, the sooner it lands. */
const ELEVATIONS = [42, 52, 32, 62, 72, 20, 80];
const LONGEST_FLIGHT = 300;
export const NEAR_ENOUGH = 24;

/** The first aim whose flight gets to the mark, or failing that the one that comes nearest. */
export function clearAim(
  from: Framed,
  mark: Point,
  ballistics: Ballistics,
  sky: Sky,
  terrain: Terrain,
): { aim: Aim; miss: number } {
  const barrels = sky.objects.filter(({ kind }) => kind === 'barrel');
  const isStopped = (point: Point): boolean =>
    isSolid(terrain, point) || barrels.some((barrel) => distance(barrel, point) < OBJECT_RADIUS.barrel);
  const tried = [];
  for (const elevation of ELEVATIONS) {
    const aim = solveAim(from, mark, elevation, ballistics, sky);
    const arc = aimingArc(from, aim, ballistics, sky, LONGEST_FLIGHT, isStopped);
    const miss = Math.min(...arc.map((point) => distance(point, mark)));
    if (miss <= NEAR_ENOUGH) return { aim, miss };
    tried.push({ aim, miss });
  }
  return minBy(tried, ({ miss }) => miss) ?? { aim: { angle: 90, power: MAX_POWER }, miss: FIELD_WIDTH };
}

function pointAt(from: Framed, mark: Point): Aim {
  const pivot = turretPivot(from);
  const [across, up] = [Math.abs(mark.x - pivot.x), pivot.y - mark.y];
  const elevation = minBy(
    fan(181).map((half) => half / 2),
    (each) => Math.abs(across * sinDegrees(each) - up * cosDegrees(each)),
  );
  return { angle: angleTowards(from, mark, elevation ?? 0), power: MAX_POWER };
}

function scatterOf({ play, mind, row }: Foe): number {
  const { step, least } = FOE_RULES.ranging;
  const isSpotted = foesOf(play).some((other) => other.mind.deeds.some(({ kind }) => kind === 'spot'));
  return row.scatter * Math.max(least, 1 - step * mind.turns) * (isSpotted ? TRAITS.spotter.scatter : 1);
}

/** Small errors come more often than large. */
function markOf(foe: Foe, { ring, target }: DeedOf<'fire'>, isStraight: boolean): Point {
  if (ring) return ring;
  const { play } = foe;
  const half = scatterOf(foe) / 2;
  const error =
    randomBetween(play.state.streams.ai, -half, half) + randomBetween(play.state.streams.ai, -half, half);
  const centre = hullCentre(bodyOf(play.battle, target));
  if (isStraight) return { x: centre.x, y: centre.y + error / 2 };
  const ground = groundAt(play, clamp(centre.x + error, 0, FIELD_WIDTH));
  return { x: ground.x, y: Math.min(ground.y, centre.y) };
}

export function chargeOf({ play: { rules }, body }: Foe, { weapon, damage }: DeedOf<'fire'>): Charge {
  const own = rules.weapons[weapon].damage;
  return chargeFrom(body, {
    ...plainCharge(rules.tuning, FOE_RULES.ruptureForce),
    blastForce: own > 0 ? damage / own : 1,
  });
}

export function layGun(foe: Foe, deed: DeedOf<'fire'>): void {
  const { play, body } = foe;
  const { rules, battle } = play;
  const figures = figuresOf(rules.weapons[deed.weapon], chargeOf(foe, deed));
  const mark = markOf(foe, deed, figures.straight);
  const sky = { wind: battle.wind, walls: rules.walls[battle.walls], objects: battle.objects };
  body.aim = figures.straight ? pointAt(body, mark) : clearAim(body, mark, figures, sky, battle.terrain).aim;
}

/** Once its gun is laid. Buried, it digs itself out as any tank does. */
export function firingOf(foe: Foe, deed: DeedOf<'fire'>): Omit<AimedFiring, 'armour'> {
  const { play, id, body } = foe;
  const weapon = isSolid(play.battle.terrain, launch(body, body.aim)) ? play.rules.sidearm : deed.weapon;
  return { owner: id, weapon, aim: body.aim, charge: chargeOf(foe, deed) };
}
