import { launch, type Aim } from '@shared/ballistics';
import { cellCentre } from '@shared/content/cracks';
import { FIELD_WIDTH, MAX_POWER } from '@shared/content/field';
import { OBJECT_RADIUS } from '@shared/content/objects';
import { clamp, cosDegrees, distance, minBy, sinDegrees, type Point } from '@shared/math';
import type { CrackCell } from '../cracks/graph';
import { carve } from '../terrain/terrain';
import { bodyOf } from './battlefield';
import { announceBlast, blastDamage, blastRadius, CRACK_GIRTH } from './blast';
import { sweepHull } from './collision';
import { ruptureCracks, sealCracks } from './crackEffects';
import { hurt } from './damage';
import { stopsShells } from './frames';
import { disturbObjects } from './objects';
import type { Strike } from './shot';
import { sealsTintOf } from './twists';

const BORE = 4;

/** Cuts a straight line through the ground, as far as the first tank or the edge of the field. */
export function fireBeam(strike: Strike, owner: number, aim: Aim, range: number): void {
  const { field, shot, events } = strike;
  const { x, y } = launch(bodyOf(field, owner), aim);
  const from = { x: clamp(x, 0, FIELD_WIDTH), y };
  const [across, down] = [cosDegrees(aim.angle), -sinDegrees(aim.angle)];
  const along = (reach: number): Point => ({ x: from.x + across * reach, y: from.y + down * reach });
  const radius = blastRadius(strike);

  const toEdge = across === 0 ? Infinity : ((across > 0 ? FIELD_WIDTH : 0) - from.x) / across;
  const full = Math.min(toEdge, (range * aim.power) / MAX_POWER);
  const contacts = field.bodies
    .map((body, id) => ({ id, body, share: sweepHull(body, from, across * full, down * full, radius) }))
    .filter(({ id, body, share }) => id !== owner && stopsShells(strike, body) && share <= 1);
  const struck = minBy(contacts, ({ share }) => share);
  const reach = full * (struck?.share ?? 1);
  const to = along(reach);

  const offLine = (point: Point): number =>
    distance(point, along(clamp((point.x - from.x) * across + (point.y - from.y) * down, 0, reach)));
  const isCrossed = (cell: CrackCell): boolean => offLine(cellCentre(cell)) <= radius + CRACK_GIRTH;

  events.push({ type: 'beamed', owner, tint: shot.charge.tint, from, to });
  announceBlast(strike, to, radius);
  sealCracks(strike, to, (cell) => sealsTintOf(shot.charge, cell) && isCrossed(cell));
  if (struck) hurt(strike, struck.id, blastDamage(strike), 'blast');
  ruptureCracks(strike, isCrossed);
  disturbObjects(strike, (object) => offLine(object) <= radius + OBJECT_RADIUS[object.kind]);
  for (let cut = 0; cut <= reach; cut += BORE) carve(field.terrain, along(cut), BORE);
  shot.trail = [from.x, from.y, to.x, to.y].map(Math.round);
}
