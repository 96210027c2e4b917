// The next round as a bot imagines it from the shop: the ground and wind that it is shown, with likely cracks and dice.
import type { Tint } from '@shared/content/cracks';
import { FIELD_WIDTH, hullCentre } from '@shared/content/field';
import { gravityOf } from '@shared/content/versus';
import type { WeaponId } from '@shared/content/weapons';
import { lerp, type Point } from '@shared/math';
import { PREVIEW_STRIDE, type Charge, type Preview } from '@shared/view';
import { bodyOf } from '../../sim/artillery/battlefield';
import { figuresOf } from '../../sim/artillery/figures';
import { nearestFoe } from '../../sim/artillery/sides';
import { plantCrack } from '../../sim/cracks/roots';
import { rollDice, symbolsOf } from '../../sim/madness/dice';
import { freshBody } from '../../sim/model/battle';
import { randomInt, type Stream } from '../../sim/random';
import { surfaceAt } from '../../sim/terrain/terrain';
import { aimAlong, findElevation, foresee } from '../player/aiming';
import { ERRORS } from '../player/gunnery';
import { erring, errorAfter } from '../player/hand';
import type { Picture } from '../player/outlook';
import type { Thought } from '../player/thought';
import { madnessCost, outcomeWorth } from '../player/worth';
import { sideWorth } from './sideWorth';

/** One kind of shot that the round will ask for. */
interface Scene {
  picture: Picture;
  target: Point;
  elevation: number;
  shotsBefore: number;
  /** Only a weapon that seals any tint is of use in it. */
  isSeal: boolean;
  /** By weapon and error. */
  tried: Map<string, number>;
}

/** One shot: a scene, and a roll. */
export interface Occasion {
  scene: Scene;
  charge: Charge;
}

export type Care = 'glance' | 'study';

const [SHELL, CRACK]: [Tint, Tint] = ['cyan', 'rose'];
const CRACK_CELLS = 10;
const CRACK_STRAY = 130;
const SEAL_DISTANCE = 260;
const TYPICAL_BLACK = 2;
/** What is left of both tanks once the range is found. */
const WORN = 0.7;
/** A round and a half, since what is not fired keeps. */
const LATER_SHOTS = 4;

export function imagine(shopper: Pick<Picture, 'persona' | 'rules' | 'view'>, preview: Preview): Picture {
  const { view } = shopper;
  const surface = Array.from({ length: FIELD_WIDTH }, (_, x) => {
    const step = Math.floor(x / PREVIEW_STRIDE);
    const from = preview.surface[step] ?? 0;
    return Math.round(lerp(from, preview.surface[step + 1] ?? from, (x % PREVIEW_STRIDE) / PREVIEW_STRIDE));
  });
  const bodies = preview.tanks.map((tank, seat) =>
    freshBody(
      tank,
      seat,
      tank.team,
      tank.team === view.player.team ? view.tuning.playerHealth : view.round.enemyHealth,
    ),
  );
  const { walls } = view.round;
  const field = {
    terrain: { surface, slabs: {} },
    crackCells: [],
    crackTimeMs: 0,
    bodies,
    objects: [],
    wind: preview.wind,
    gravity: view.setup.match && gravityOf(view.setup.match.options),
    walls,
  };
  const me = bodyOf(field, view.player.tank);
  const foe = nearestFoe(bodies, me) ?? me;
  const battle = { pressure: 1, sealRewardsLeft: view.tuning.seal.rewardsPerRound };
  return { ...shopper, battle, field, foeId: bodies.indexOf(foe), me, foe };
}

function cracked(picture: Picture, x: number, stream: Stream): Picture {
  if (picture.persona.crackSense === 'none') return picture;
  const field = { ...picture.field, crackCells: [] };
  plantCrack(field, x, CRACK, CRACK_CELLS, stream);
  return { ...picture, field };
}

function worn(picture: Picture): Picture {
  const bodies = picture.field.bodies.map((body) => ({ ...body, health: Math.round(body.health * WORN) }));
  const field = { ...picture.field, bodies };
  return {
    ...picture,
    field,
    me: bodyOf(field, picture.view.player.tank),
    foe: bodyOf(field, picture.foeId),
  };
}

function chargeWith({ view: { player, tuning } }: Picture, successes: number, elders: number): Charge {
  const more = tuning.success.damage * successes;
  return {
    ...player.charge,
    tint: SHELL,
    successes,
    elders,
    blastForce: player.charge.blastForce + more,
    ruptureForce: player.charge.ruptureForce + more,
    radiusScale: 1 + tuning.success.radius * successes,
  };
}

const typicalCharge = (picture: Picture): Charge =>
  chargeWith(picture, Math.round((TYPICAL_BLACK + picture.view.player.greenDice) / 2), 1);

export function* rehearse(
  picture: Picture,
  elevations: readonly number[],
  stream: Stream,
): Thought<Occasion[]> {
  const { persona, view, field, me, foe } = picture;
  function* sceneOf(seen: Picture, target: Point, shotsBefore: number, isSeal = false): Thought<Scene> {
    yield;
    const elevation = yield* findElevation(picture, target, elevations);
    return { picture: seen, target, elevation, shotsBefore, isSeal, tried: new Map() };
  }
  const first = yield* sceneOf(
    cracked(picture, foe.x + randomInt(stream, -CRACK_STRAY, CRACK_STRAY), stream),
    hullCentre(foe),
    0,
  );
  const later = { ...first, picture: worn(picture), shotsBefore: 1, tried: new Map<string, number>() };
  const scenes = [first, first, ...Array<Scene>(LATER_SHOTS).fill(later)];
  if (persona.crackSense === 'all') {
    const x = me.x + Math.sign(foe.x - me.x) * SEAL_DISTANCE;
    scenes.push(yield* sceneOf(cracked(picture, x, stream), { x, y: surfaceAt(field.terrain, x) }, 0, true));
  }
  return scenes.map((scene) => {
    const dice = [
      ...rollDice('black', TYPICAL_BLACK, stream),
      ...rollDice('green', view.player.greenDice, stream),
    ];
    const { successes, elders } = symbolsOf(dice);
    return { scene, charge: chargeWith(picture, successes, elders) };
  });
}

function* trialWorth(
  { picture, target, elevation, shotsBefore, tried }: Scene,
  weapon: WeaponId,
  deviations: number,
): Thought<number> {
  const key = `${weapon} ${deviations}`;
  const known = tried.get(key);
  if (known !== undefined) return known;
  const error = errorAfter(picture, shotsBefore, picture.field.wind * picture.rules.weapons[weapon].windage);
  const aim = erring(picture, weapon, aimAlong(picture, elevation, target, weapon), deviations, error);
  const prediction = foresee(picture, weapon, aim, typicalCharge(picture));
  const worth = outcomeWorth(picture, prediction) + sideWorth(picture, prediction);
  tried.set(key, worth);
  yield;
  return worth;
}

/** Each scene is tried once, with a typical roll. The weapon's card says what another roll would make of that. */
export function* worthOn({ scene, charge }: Occasion, id: WeaponId, care: Care): Thought<number> {
  const { picture, shotsBefore, isSeal } = scene;
  const weapon = picture.rules.weapons[id];
  const [rolled, typical] = [figuresOf(weapon, charge), figuresOf(weapon, typicalCharge(picture))];
  if (isSeal ? rolled.seals !== 'any' : weapon.use === 'seal' || weapon.use === 'range') return 0;
  // A glance tries one short shot for the first, and one true shot for the rest.
  const errors = care === 'study' ? ERRORS : ERRORS.slice(shotsBefore, shotsBefore + 1);
  let total = 0;
  for (const deviations of errors) total += yield* trialWorth(scene, id, deviations);
  const worth = total / errors.length;
  const luck =
    isSeal || typical.damage === 0 ? 1 : (rolled.damage * rolled.blasts) / (typical.damage * typical.blasts);
  return worth * luck - weapon.curse * madnessCost(picture.view);
}
