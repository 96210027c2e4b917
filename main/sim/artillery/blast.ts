import { cellCentre, GRID } from '@shared/content/cracks';
import { WEAPONS } from '@shared/content/weapons';
import { distance, type Point } from '@shared/math';
import type { CrackCell } from '../cracks/graph';
import { carve } from '../terrain/terrain';
import { distanceToHull } from './battlefield';
import { ruptureCracks, sealCracks } from './crackEffects';
import { hurt } from './damage';
import type { Scene, Shot } from './shot';

/** A crack is drawn across its cells, so a blast touches it this far from a cell's centre. */
export const CRACK_GIRTH = GRID.cellSize / 2;

export const blastRadius = (shot: Shot): number => WEAPONS[shot.weapon].radius * shot.charge.radiusScale;

export const blastDamage = (shot: Shot): number => WEAPONS[shot.weapon].damage * shot.charge.blastForce;

export const isTouched = (cell: CrackCell, at: Point, radius: number): boolean =>
  distance(cellCentre(cell), at) <= radius + CRACK_GIRTH;

/** The tint fills the blast, and seeps straight down from it. */
export function isSoaked(shot: Shot, cell: CrackCell, at: Point): boolean {
  const centre = cellCentre(cell);
  const reach = blastRadius(shot) + shot.charge.sealWidening;
  return isTouched(cell, at, reach) || (centre.y >= at.y && Math.abs(centre.x - at.x) <= reach + CRACK_GIRTH);
}

export function announceBlast({ shot, events }: Scene, at: Point): void {
  shot.impact ??= at;
  events.push({
    type: 'blast',
    weapon: shot.weapon,
    owner: shot.owner ?? 0,
    tint: shot.charge.tint,
    at,
    radius: blastRadius(shot),
  });
}

export function hurtTanksInBlast(scene: Scene, at: Point): void {
  const radius = blastRadius(scene.shot);
  scene.field.tanks.forEach((tank, id) => {
    const share = 1 - distanceToHull(tank, at) / radius;
    if (share > 0) hurt(scene, id, blastDamage(scene.shot) * share, 'blast');
  });
}

/** A blast that leaves the ground whole. Seals come first, since a shell that seals spares its owner. */
export function scorch(scene: Scene, at: Point): void {
  const { shot } = scene;
  const radius = blastRadius(shot);
  announceBlast(scene, at);
  sealCracks(scene, at, (cell) => cell.color === shot.charge.tint && isSoaked(shot, cell, at));
  hurtTanksInBlast(scene, at);
  ruptureCracks(scene, (cell) => isTouched(cell, at, radius));
}

export function explode(scene: Scene, at: Point): void {
  scorch(scene, at);
  carve(scene.field.terrain, at, blastRadius(scene.shot));
}
