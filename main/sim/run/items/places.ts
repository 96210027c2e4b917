// Where the items that move a tank, or set one down, would put it.
import { cellCentre } from '@shared/content/cracks';
import { FIELD_WIDTH, TANK } from '@shared/content/field';
import { distance, fan, maxBy, minBy, type Point } from '@shared/math';
import { gunnersOf } from '../../ai/gunner';
import { isCrowded } from '../../artillery/frames';
import { isAlive, nearestFoe, sideOf } from '../../artillery/sides';
import type { Actor } from '../../model/play';
import { standingHeight } from '../../terrain/terrain';
import { isUnderMeteor } from '../weather';

const TELEPORT = {
  margin: 80,
  stride: 20,
  shortestJump: 180,
  foeClearance: 300,
  friendClearance: 100,
  roomyEnough: 160,
};

/** In the half of the field that lies away from the nearest foe. */
export function safestGround(actor: Actor): Point | undefined {
  const { rules, battle, tank } = actor;
  const isLeft = (nearestFoe(battle.bodies, tank)?.x ?? FIELD_WIDTH) >= tank.x;
  const spots: Point[] = [];
  for (let inset = TELEPORT.margin; inset <= FIELD_WIDTH / 2; inset += TELEPORT.stride) {
    const x = isLeft ? inset : FIELD_WIDTH - inset;
    spots.push({ x, y: standingHeight(battle.terrain, x) });
  }
  const toAvoid = [
    { x: tank.x, by: TELEPORT.shortestJump },
    ...battle.bodies.filter(isAlive).map((body) => ({
      x: body.x,
      by: sideOf(body, tank) === 'foe' ? TELEPORT.foeClearance : TELEPORT.friendClearance,
    })),
    ...gunnersOf(actor).flatMap(({ brain: { ring, loaded } }) =>
      ring ? [{ x: ring.x, by: rules.weapons[loaded].radius + TANK.halfWidth }] : [],
    ),
    ...battle.objects.flatMap((object) =>
      object.kind === 'mine'
        ? [{ x: object.x, by: Math.max(object.reach, rules.weapons[object.weapon].radius) + TANK.halfWidth }]
        : [],
    ),
  ];
  const roomAround = (spot: Point): number =>
    Math.min(TELEPORT.roomyEnough, ...battle.crackCells.map((cell) => distance(cellCentre(cell), spot)));
  const open = spots.filter(
    (spot) => !isUnderMeteor(actor, spot) && toAvoid.every(({ x, by }) => Math.abs(x - spot.x) >= by),
  );
  // Between equally quiet spots, the higher has the better field of fire.
  return maxBy(open, (spot) => roomAround(spot) - spot.y / 20);
}

const JUMP = { stride: 10, leastRise: 20 };

const isClear = ({ battle, tank }: Actor, x: number): boolean =>
  x >= TANK.halfWidth &&
  x <= FIELD_WIDTH - TANK.halfWidth &&
  !isCrowded(battle.bodies, tank, x, TELEPORT.friendClearance - 2 * TANK.halfWidth);

const spotAt = ({ battle }: Actor, x: number): Point => ({ x, y: standingHeight(battle.terrain, x) });

export function highestGround(actor: Actor, reach: number): Point | undefined {
  const { tank } = actor;
  const spots = fan(2 * Math.floor(reach / JUMP.stride) + 1).map((strides) =>
    spotAt(actor, tank.x + strides * JUMP.stride),
  );
  return minBy(
    spots.filter(({ x, y }) => isClear(actor, x) && y <= tank.y - JUMP.leastRise),
    ({ y }) => y,
  );
}

/** Towards the nearest foe, so that it is nearer to that than the tank is. */
export function decoyGround(actor: Actor, offset: number): Point | undefined {
  const { battle, tank } = actor;
  const foe = nearestFoe(battle.bodies, tank);
  const spot = foe && spotAt(actor, tank.x + Math.sign(foe.x - tank.x) * offset);
  return spot && isClear(actor, spot.x) && distance(spot, foe) < distance(tank, foe) ? spot : undefined;
}
