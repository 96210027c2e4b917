import { cellCentre, GRID } from '@shared/content/cracks';
import { distance, type Point } from '@shared/math';
import type { CrackCell } from '../cracks/graph';
import { carve } from '../terrain/terrain';
import { distanceToHull } from './battlefield';
import { damageOf } from './charge';
import { ruptureCracks, sealCracks } from './crackEffects';
import { hurt } from './damage';
import { knock } from './knocks';
import { disturbAround } from './objects';
import type { Strike } from './shot';
import { flightScale, sealsTintOf } from './twists';

/** A crack is drawn across its cells, so a blast touches it this far from a cell's centre. */
export const CRACK_GIRTH = GRID.cellSize / 2;

/** They burst on the ground and not in it, so they dig only this share of their radius. */
const PRIMED_CRATER = 0.5;

export const blastRadius = ({ weapon, shot }: Strike): number => weapon.radius * shot.charge.radiusScale;

export const blastDamage = ({ weapon, shot }: Strike): number =>
  damageOf(weapon, shot.charge) * flightScale(shot);

export const isTouched = (cell: CrackCell, at: Point, radius: number): boolean =>
  distance(cellCentre(cell), at) <= radius + CRACK_GIRTH;

/** The tint fills the blast, and seeps straight down from it. */
export function isSoaked(strike: Strike, cell: CrackCell, at: Point): boolean {
  const centre = cellCentre(cell);
  const reach = blastRadius(strike) + strike.shot.charge.sealWidening;
  return isTouched(cell, at, reach) || (centre.y >= at.y && Math.abs(centre.x - at.x) <= reach + CRACK_GIRTH);
}

export function announceBlast(strike: Strike, at: Point, reach = 0): void {
  const { shot, events } = strike;
  const { weapon, hazard, owner, charge } = shot;
  shot.impact ??= at;
  events.push({
    type: 'blast',
    weapon,
    hazard,
    owner: owner ?? 0,
    tint: charge.tint,
    at,
    radius: blastRadius(strike),
    reach,
  });
}

export function hitAround(
  strike: Strike,
  at: Point,
  radius = blastRadius(strike),
  damage = blastDamage(strike),
): void {
  disturbAround(strike, at, radius);
  strike.field.bodies.forEach((body, id) => {
    const share = 1 - distanceToHull(body, at) / radius;
    if (share <= 0) return;
    hurt(strike, id, damage * share, 'blast', at.y > body.y);
    if (strike.weapon.knock > 0)
      knock(strike, body, id, strike.weapon.knock * (Math.sign(body.x - at.x) || 1));
  });
}

/** A blast that leaves the ground whole. Seals come first, since a shell that seals spares its owner. */
export function scorch(strike: Strike, at: Point): void {
  const radius = blastRadius(strike);
  announceBlast(strike, at, radius);
  sealCracks(strike, at, (cell) => sealsTintOf(strike.shot.charge, cell) && isSoaked(strike, cell, at));
  hitAround(strike, at);
  ruptureCracks(strike, (cell) => isTouched(cell, at, radius));
}

export function explode(strike: Strike, at: Point): void {
  scorch(strike, at);
  carve(strike.field.terrain, at, blastRadius(strike));
}

/** Barrels and mines burst with their own force, and have no tint. */
export function burstPrimed(strike: Strike): void {
  const { rules, field, shot, events } = strike;
  const due = shot.primed.filter(({ burstsAt }) => burstsAt <= shot.age);
  shot.primed = shot.primed.filter((each) => !due.includes(each));
  for (const { x, y, mine, force } of due) {
    const at = { x, y };
    const { radius, damage } = mine ? rules.weapons[mine] : rules.hazards.barrel;
    const source = {
      weapon: mine ?? shot.weapon,
      hazard: mine ? null : ('barrel' as const),
      owner: shot.owner ?? 0,
    };
    events.push({ type: 'blast', ...source, tint: null, at, radius, reach: radius });
    hitAround(strike, at, radius, damage * force);
    ruptureCracks(strike, (cell) => isTouched(cell, at, radius));
    carve(field.terrain, at, radius * PRIMED_CRATER);
  }
}
