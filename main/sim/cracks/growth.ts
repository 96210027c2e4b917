import { cellCentre, CRACKS, type Tint } from '@shared/content/cracks';
import type { Point } from '@shared/math';
import { chance, pick, randomInt, type Stream } from '../random';
import { isSolid, type Terrain } from '../terrain/terrain';
import {
  addToGrid,
  areInOneCrack,
  areLinked,
  cellAt,
  cellId,
  gridOf,
  link,
  placesAround,
  type CrackCell,
  type CrackGrid,
} from './graph';

/** The part of a battle in which cracks live. */
export interface CrackBed {
  terrain: Terrain;
  crackCells: CrackCell[];
  /** The clock that cell timers read. Unlike pressure, it also runs while a round opens. */
  crackTimeMs: number;
}

export interface GrowthConditions {
  rank: number;
  pressure: number;
  /** Taken off the chance of spreading. */
  spreadOffset: number;
}

const LEAF_SHARE = 0.5;

export function spreadChance(pressure: number, spreadOffset: number, hasChildren: boolean): number {
  const effective = Math.max(0, Math.min(1, CRACKS.spreadChance + pressure) - spreadOffset);
  return hasChildren ? effective : effective * LEAF_SHARE;
}

const drawInterval = (stream: Stream): number =>
  randomInt(stream, CRACKS.growthIntervalMs.min, CRACKS.growthIntervalMs.max);

export const isFree = (bed: CrackBed, grid: CrackGrid, place: Point): boolean =>
  !cellAt(grid, place) && isSolid(bed.terrain, cellCentre(place));

/** Links a new cell to each other crack of its colour that it touches. */
export function mergeWithNeighbours(grid: CrackGrid, cell: CrackCell): void {
  for (const place of placesAround(cell)) {
    const other = cellAt(grid, place);
    if (other?.color === cell.color && !areInOneCrack(grid, cell, other)) link(cell, other);
  }
}

export function addCell(
  bed: CrackBed,
  grid: CrackGrid,
  place: Point,
  origin: CrackCell | Tint,
  stream: Stream,
): CrackCell {
  const isRoot = typeof origin === 'string';
  const cell: CrackCell = {
    id: cellId(place),
    x: place.x,
    y: place.y,
    color: isRoot ? origin : origin.color,
    isRoot,
    parentIds: [],
    childIds: [],
    lastGrowthCheck: bed.crackTimeMs,
    growthInterval: drawInterval(stream),
    spawnTime: bed.crackTimeMs,
  };
  bed.crackCells.push(cell);
  addToGrid(grid, cell);
  if (!isRoot) link(origin, cell);
  mergeWithNeighbours(grid, cell);
  return cell;
}

function spread(bed: CrackBed, grid: CrackGrid, source: CrackCell, stream: Stream): void {
  const targets = placesAround(source).filter((place) => {
    const other = cellAt(grid, place);
    return other ? other.color === source.color && !areLinked(source, other) : isFree(bed, grid, place);
  });
  if (targets.length === 0) return;
  const target = pick(stream, targets);
  const other = cellAt(grid, target);
  if (other) link(source, other);
  else addCell(bed, grid, target, source, stream);
}

/** Runs the crack clock on, and lets each cell whose timer has run out try to spread. */
export function growCracks(
  bed: CrackBed,
  elapsedMs: number,
  conditions: GrowthConditions,
  stream: Stream,
): void {
  if (conditions.rank < CRACKS.growthRank) return;
  bed.crackTimeMs += elapsedMs;
  let grid: CrackGrid | undefined;
  for (const cell of bed.crackCells) {
    if (bed.crackTimeMs - cell.lastGrowthCheck < cell.growthInterval) continue;
    cell.lastGrowthCheck = bed.crackTimeMs;
    cell.growthInterval = drawInterval(stream);
    if (chance(stream, spreadChance(conditions.pressure, conditions.spreadOffset, cell.childIds.length > 0)))
      spread(bed, (grid ??= gridOf(bed.crackCells)), cell, stream);
  }
}
