// What a shot does to cracks: seals them, or sets them off.
import { cellCentre } from '@shared/content/cracks';
import { FIELD_WIDTH } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import { distance, type Point } from '@shared/math';
import {
  findCracks,
  gridOf,
  placeOf,
  walkLinks,
  withoutCrack,
  type Crack,
  type CrackCell,
} from '../cracks/graph';
import { hashWords } from '../hash';
import { carve, isSolid } from '../terrain/terrain';
import { distanceToHull, type Battlefield } from './battlefield';
import { hurtByCell } from './damage';
import { disturbAround } from './objects';
import type { Strike } from './shot';

/** How far a crater strays, in shares of its radius. */
const RUBBLE = { shift: 0.45, size: 0.25 };

type CellTest = (cell: CrackCell) => boolean;

export function sealCrack(field: Battlefield, crack: Crack, at: Point, events: GameEvent[]): void {
  const [first] = crack;
  if (!first) return;
  field.crackCells = withoutCrack(field.crackCells, crack);
  const cellIds = crack.map((cell) => cell.id);
  field.sealedCellIds?.push(...cellIds);
  events.push({ type: 'sealed', color: first.color, cellIds, at });
}

export function sealCracks({ field, shot, events }: Strike, at: Point, isReached: CellTest): void {
  for (const crack of findCracks(field.crackCells, isReached)) {
    sealCrack(field, crack, at, events);
    shot.sealed.push(crack.length);
    shot.sparesOwner = true;
  }
}

/** Lights each crack at the cells that pass the test. It leaves the ground whole, and bursts link by link. */
export function ruptureCracks(
  { rules, field, shot, events }: Strike,
  isLit: CellTest,
  chained = false,
): void {
  for (const crack of findCracks(field.crackCells, isLit)) {
    const lit = crack.filter(isLit);
    for (const [cell, links] of walkLinks(gridOf(crack), lit))
      shot.fuses.push({ cell, burstsAt: shot.age + (links + 1) * rules.tuning.rupture.ticksPerLink });
    field.crackCells = withoutCrack(field.crackCells, crack);
    shot.ruptured.push(crack.length);
    const [origin] = lit;
    if (origin)
      events.push({
        type: 'ruptured',
        color: origin.color,
        cells: crack.length,
        chained,
        at: cellCentre(origin),
      });
  }
}

export const isExposed = ({ terrain }: Battlefield, cell: CrackCell): boolean =>
  !isSolid(terrain, cellCentre(cell));

/** A crack that has lost the ground from any cell ruptures in turn. */
export function ruptureExposedCracks(strike: Strike): void {
  ruptureCracks(strike, (cell) => isExposed(strike.field, cell), true);
}

/** Each from -1 to 1. */
interface Rubble {
  across: number;
  down: number;
  size: number;
}

/** By place. Predictions ask for the same few thousand again and again. */
const knownRubble = new Map<number, Rubble>();

/** Each place has its own lasting offset and size, so that a burst leaves rubble and not the pattern of the grid. */
function rubbleAt(x: number, y: number): Rubble {
  const place = x + y * FIELD_WIDTH;
  let rubble = knownRubble.get(place);
  if (!rubble) {
    const [across = 0, down = 0, size = 0] = hashWords(`${x},${y}`).map((word) => word / 0x80000000);
    knownRubble.set(place, (rubble = { across, down, size }));
  }
  return rubble;
}

function blowOut({ rules, field }: Strike, { x, y }: Point): void {
  const { craterRadius } = rules.tuning.rupture;
  const { across, down, size } = rubbleAt(x, y);
  const radius = craterRadius * (1 + size * RUBBLE.size);
  const shift = craterRadius * RUBBLE.shift;
  carve(field.terrain, { x: x + across * shift, y: y + down * shift }, radius);
}

function burst(strike: Strike, cell: CrackCell): void {
  const { rules, field, shot, events } = strike;
  const at = cellCentre(cell);
  events.push({ type: 'cellBurst', color: cell.color, at });
  blowOut(strike, at);
  disturbAround(strike, at, rules.tuning.rupture.craterRadius);
  // The links blow out too, or a needle of ground would be left standing between every two columns of cells.
  for (const id of cell.parentIds) {
    const parent = cellCentre(placeOf(id));
    if (parent.x !== at.x) blowOut(strike, { x: (at.x + parent.x) / 2, y: (at.y + parent.y) / 2 });
  }
  field.bodies.forEach((body, id) => {
    if (distanceToHull(body, at) <= shot.charge.ruptureReach) hurtByCell(strike, id);
  });
  const { ruptureJump } = shot.charge;
  if (ruptureJump) ruptureCracks(strike, (other) => distance(cellCentre(other), at) <= ruptureJump, true);
}

export function burnFuses(strike: Strike): void {
  const { shot } = strike;
  if (!shot.fuses.some((fuse) => fuse.burstsAt <= shot.age)) return;
  for (const { cell, burstsAt } of shot.fuses) if (burstsAt <= shot.age) burst(strike, cell);
  shot.fuses = shot.fuses.filter((fuse) => fuse.burstsAt > shot.age);
}
