// The things that a round starts with, and claiming a crate by driving to it.
import { TINTS } from '@shared/content/cracks';
import { FIELD_WIDTH, TANK } from '@shared/content/field';
import { OBJECT_RADIUS, type FieldObject, type Scenery } from '@shared/content/objects';
import { distance, maxBy, type Point } from '@shared/math';
import { ask } from '../model/effect';
import type { Actor, Play } from '../model/play';
import { changeStock } from '../model/seat';
import { pick, randomInt, type Stream } from '../random';
import { surfaceAt } from '../terrain/terrain';
import { packOf } from './shop';

const EDGE = 110;
/** Things in the air hang below the HUD and any roof, and clear of the ground. */
const AIR = { top: 190, clearance: 110 };
const ROOM = { fromTank: 75, onGround: 44, inAir: 150 };
const TRIES = 8;
/** A crate holds nothing that costs more than this. */
const DEAREST = 2200;

export function scatterScenery(play: Play, kinds: readonly Scenery[], stream: Stream): FieldObject[] {
  const { rules, battle } = play;
  const taken: Point[] = [];
  function findPlace(isInAir: boolean): Point {
    const places = Array.from({ length: TRIES }, () => {
      const x = randomInt(stream, EDGE, FIELD_WIDTH - EDGE);
      const ground = surfaceAt(battle.terrain, x);
      return {
        x,
        y: isInAir ? randomInt(stream, AIR.top, Math.max(AIR.top, ground - AIR.clearance)) : ground,
      };
    });
    const roomAt = (place: Point): number =>
      Math.min(
        1,
        ...battle.bodies.map((body) => distance(body, place) / (isInAir ? ROOM.inAir : ROOM.fromTank)),
        ...taken.map((other) => distance(other, place) / (isInAir ? ROOM.inAir : ROOM.onGround)),
      );
    const place = maxBy(places, roomAt) ?? { x: EDGE, y: AIR.top };
    taken.push(place);
    return place;
  }
  const wares = ask(play, null, 'crateWares', rules.pools.wares).filter(
    (ware) => packOf(rules, ware).price <= DEAREST,
  );
  return kinds.flatMap((kind): FieldObject[] => {
    const place = findPlace(kind === 'crystal' || kind === 'portal');
    if (kind === 'barrel') return [{ kind, ...place }];
    if (kind === 'crate') return [{ kind, ...place, ware: pick(stream, wares) }];
    if (kind === 'crystal') return [{ kind, ...place, tint: pick(stream, TINTS) }];
    const twin = findPlace(true);
    return [
      { kind, ...place, to: twin },
      { kind, ...twin, to: place },
    ];
  });
}

export function claimCratesInReach({ battle, kit, tank, tankId, events }: Actor): void {
  for (const crate of battle.objects) {
    if (crate.kind !== 'crate' || distance(crate, tank) > TANK.halfWidth + OBJECT_RADIUS.crate) continue;
    battle.objects = battle.objects.filter((other) => other !== crate);
    changeStock(kit, crate.ware, 1);
    events.push({ type: 'crateClaimed', tank: tankId, ware: crate.ware, at: { x: crate.x, y: crate.y } });
  }
}
