// Turns the cells' links into lines.
import { cellCentre, GRID } from '@shared/content/cracks';
import { lerp, sum, type Point } from '@shared/math';
import type { BattleView, CrackCellView } from '@shared/view';
import { hash, TURN } from '../paint/curves';

/**
 * One jagged line, which ends at its `cell`. A trunk runs from the cell's first parent, and a merge from any other.
 * A twig is only decoration: the hairlines that fray from a root or a tip.
 */
export interface Vein {
  key: string;
  kind: 'trunk' | 'merge' | 'twig';
  cell: CrackCellView;
  points: Point[];
  startWidth: number;
  endWidth: number;
}

export interface CrackMap {
  veins: Vein[];
  /** The cells that no other grew into: each wears its tint's glyph. */
  roots: CrackCellView[];
}

/** How far a line may pass from its cell's centre, on each axis, so that cracks do not show the grid. */
const WANDER = 8;
const WIDTH = { tip: 1.5, most: 8, merge: 0.9 };
const BADGE_DEPTH = 16;
const KINKS = [0.3, 0.52, 0.76];

const seedOf = ({ x, y }: Point): number => y * GRID.columns + x;

export function nodeOf(cell: Point): Point {
  const { x, y } = cellCentre(cell);
  const seed = seedOf(cell);
  return { x: x + (hash(seed, 1) * 2 - 1) * WANDER, y: y + (hash(seed, 2) * 2 - 1) * WANDER };
}

/** Where a root wears its glyph: under the surface, where no tank can hide it. */
export function badgeOf(root: Point, surface: readonly number[]): Point {
  const { x, y } = nodeOf(root);
  return { x, y: Math.max(y, (surface[Math.floor(x)] ?? 0) + BADGE_DEPTH) };
}

function jagged(from: Point, to: Point, seed: number): Point[] {
  const side = hash(seed, 3) < 0.5 ? 1 : -1;
  const kinks = KINKS.map((place, index) => {
    const along = place + (hash(seed, 4 + index) - 0.5) * 0.16;
    const aside = (index % 2 ? side : -side) * (0.02 + hash(seed, 8 + index) * 0.11);
    return {
      x: lerp(from.x, to.x, along) + (to.y - from.y) * aside,
      y: lerp(from.y, to.y, along) - (to.x - from.x) * aside,
    };
  });
  return [from, ...kinks, to];
}

/** In half units, so that one more tip far away seldom repaints the trunk. */
const widthFor = (descendants: number): number =>
  Math.min(WIDTH.most, Math.round((WIDTH.tip + Math.log2(1 + descendants) * 1.15) * 2) / 2);

function twigs(cell: CrackCellView, headings: number[], width: number): Vein[] {
  const node = nodeOf(cell);
  return headings.map((heading, index) => {
    const seed = seedOf(cell) * 7 + index;
    const reach = 11 + width * 2.4 + hash(seed, 12) * 8;
    const tip = { x: node.x + Math.cos(heading) * reach, y: node.y + Math.sin(heading) * reach };
    const points = jagged(node, tip, seed);
    return { key: `${cell.id}~${index}`, kind: 'twig', cell, points, startWidth: width, endWidth: 0.2 };
  });
}

export function traceCracks(cracks: BattleView['cracks']): CrackMap {
  const cells = Object.values(cracks);
  const trunkParent = (cell: CrackCellView): CrackCellView | undefined =>
    cell.isRoot ? undefined : cracks[cell.parentIds[0] ?? ''];
  const children = new Map<CrackCellView | undefined, CrackCellView[]>();
  for (const cell of cells)
    children.set(trunkParent(cell), [...(children.get(trunkParent(cell)) ?? []), cell]);

  const descendants = new Map<CrackCellView, number>();
  const countFrom = (cell: CrackCellView): number => {
    const count = sum((children.get(cell) ?? []).map((child) => 1 + countFrom(child)));
    descendants.set(cell, count);
    return count;
  };
  children.get(undefined)?.forEach(countFrom);

  const widthAt = (cell: CrackCellView): number => widthFor(descendants.get(cell) ?? 0);
  const veins = cells.flatMap((cell) => {
    const { isRoot } = cell;
    const links = cell.parentIds.flatMap((parentId, index): Vein[] => {
      const parent = cracks[parentId];
      if (!parent) return [];
      const isTrunk = index === 0 && !isRoot;
      return [
        {
          key: `${parentId}>${cell.id}`,
          kind: isTrunk ? 'trunk' : 'merge',
          cell,
          points: jagged(nodeOf(parent), nodeOf(cell), seedOf(parent) * 31 + seedOf(cell)),
          startWidth: isTrunk ? Math.min(widthAt(parent), widthAt(cell) + 1.5) : WIDTH.merge,
          endWidth: isTrunk ? widthAt(cell) : WIDTH.merge,
        },
      ];
    });
    const parent = trunkParent(cell);
    const twist = hash(seedOf(cell), 13);
    if (isRoot)
      return [
        ...links,
        ...twigs(
          cell,
          [0, 0.3, 0.52, 0.78].map((part) => (part + twist) * TURN),
          4,
        ),
      ];
    if (!parent || descendants.get(cell)) return links;
    const heading = Math.atan2(cell.y - parent.y, cell.x - parent.x);
    return [...links, ...twigs(cell, [heading + (twist - 0.5) * 1.6], WIDTH.tip)];
  });
  return { veins, roots: cells.filter(({ isRoot }) => isRoot) };
}

/** The point at `share` of the way along a vein. */
export function pointAlong({ points }: Vein, share: number): Point {
  const place = share * (points.length - 1);
  const from = points[Math.floor(place)] ?? { x: 0, y: 0 };
  const to = points[Math.ceil(place)] ?? from;
  return { x: lerp(from.x, to.x, place % 1), y: lerp(from.y, to.y, place % 1) };
}
