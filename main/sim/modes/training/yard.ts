// The drill yard: the same two posts in every lesson, on gentle ground, with cracks laid cell by cell.
import type { Tint } from '@shared/content/cracks';
import { FIELD_WIDTH } from '@shared/content/field';
import { cosDegrees, type Point } from '@shared/math';
import { cellAt, gridOf, type CrackCell } from '../../cracks/graph';
import { addCell } from '../../cracks/growth';
import type { Play } from '../../model/play';
import { standingHeight, type Terrain } from '../../terrain/terrain';
import { PLAYER } from '../duel';

export const POSTS = { pupil: 400, target: 1200, level: 540 };

export interface DrawnCrack extends Point {
  tint: Tint;
  /** Rows of cells, from grid place `x`, `y`. The root is `o`, and each other cell is `#`. */
  rows: string[];
}

export interface Yard {
  /** How many rises lie between the posts, and how high; a negative height makes hollows. */
  rises: number;
  height: number;
  cracks?: DrawnCrack[];
}

const areNeighbours = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

const placesOf = ({ x, y, rows }: DrawnCrack, mark: string): Point[] =>
  rows.flatMap((row, down) =>
    row.split('').flatMap((cell, across) => (cell === mark ? [{ x: x + across, y: y + down }] : [])),
  );

function drawCrack({ state, battle }: Play, crack: DrawnCrack): void {
  const grid = gridOf(battle.crackCells);
  const add = (place: Point, origin: CrackCell | Tint) =>
    addCell(battle, grid, place, origin, state.streams.growth);

  const drawn = placesOf(crack, 'o').map((root) => add(root, crack.tint));
  const left = new Set(placesOf(crack, '#'));
  for (const parent of drawn) {
    for (const place of left) {
      if (!areNeighbours(parent, place)) continue;
      left.delete(place);
      drawn.push(add(place, parent));
    }
  }
}

export function groundOf({ rises, height }: Yard): Terrain {
  const degreesPerUnit = (360 * rises) / (POSTS.target - POSTS.pupil);
  const riseAt = (x: number): number => (height * (1 - cosDegrees((x - POSTS.pupil) * degreesPerUnit))) / 2;
  return {
    surface: Array.from({ length: FIELD_WIDTH }, (_, x) => Math.round(POSTS.level - riseAt(x))),
    slabs: {},
  };
}

export function layOutYard(play: Play, yard: Yard): void {
  const { battle } = play;
  battle.terrain = groundOf(yard);
  for (const body of battle.bodies) {
    body.x = body.seat === PLAYER ? POSTS.pupil : POSTS.target;
    body.y = standingHeight(battle.terrain, body.x);
  }
  battle.crackCells = [];
  for (const crack of yard.cracks ?? []) drawCrack(play, crack);
}

/** A tank is down a hole, or one of the lesson's cracks is gone. */
export const isWrecked = ({ rules, battle: { bodies, crackCells } }: Play, { cracks = [] }: Yard): boolean =>
  bodies.some((body) => body.y > POSTS.level + rules.tuning.fall.safeDrop) ||
  cracks.flatMap((crack) => placesOf(crack, 'o')).some((root) => !cellAt(gridOf(crackCells), root));
