import { cellCentre, GRID } from '@shared/content/cracks';
import { describe, expect, test } from 'vitest';
import { cell, cracksOf } from '../testing/cells';
import { nodeOf, traceCracks } from './veins';

const linksOf = (cracks) => traceCracks(cracks).veins.filter(({ kind }) => kind !== 'twig');

// The root forks, and the two branches meet again at 10,22.
const FORK = cracksOf(
  cell('10,20'),
  cell('9,21', '10,20'),
  cell('11,21', '10,20'),
  cell('10,22', '9,21', '11,21'),
  cell('10,23', '10,22'),
);

describe('crack lines', () => {
  test('one runs from each parent to its child, and none between mere neighbours', () => {
    const cracks = { ...FORK, ...cracksOf(cell('12,21')) };
    const expected = Object.values(cracks).flatMap((child) =>
      child.parentIds.map((id) => [nodeOf(cracks[id]), nodeOf(child)]),
    );
    expect(expected).toHaveLength(5);
    expect(linksOf(cracks).map(({ points }) => [points[0], points.at(-1)])).toEqual(expected);
  });

  test("they meet near each cell's centre", () => {
    for (const one of Object.values(FORK)) {
      expect(Math.abs(nodeOf(one).x - cellCentre(one).x)).toBeLessThanOrEqual(GRID.cellSize / 4);
      expect(Math.abs(nodeOf(one).y - cellCentre(one).y)).toBeLessThanOrEqual(GRID.cellSize / 4);
    }
  });

  test('the first parent is the trunk, and a merge is finer than any trunk', () => {
    const links = linksOf(FORK);
    const merges = links.filter(({ kind }) => kind === 'merge');
    expect(merges.map(({ key }) => key)).toEqual(['11,21>10,22']);
    for (const trunk of links.filter(({ kind }) => kind === 'trunk'))
      expect(trunk.endWidth).toBeGreaterThan(merges[0].startWidth);
  });

  test('a crack tapers from root to tip', () => {
    const chain = Array.from({ length: 20 }, (_, x) => (x ? cell(`${x},20`, `${x - 1},20`) : cell('0,20')));
    const widths = linksOf(cracksOf(...chain)).flatMap(({ startWidth, endWidth }) => [startWidth, endWidth]);
    expect(widths).toEqual(widths.toSorted((a, b) => b - a));
    expect(widths[0]).toBeGreaterThan(widths.at(-1) * 3);
  });

  test('growth does not move the lines that are already there', () => {
    const grown = linksOf({ ...FORK, ...cracksOf(cell('11,24', '10,23')) });
    for (const { key, points } of linksOf(FORK))
      expect(grown.find((vein) => vein.key === key).points).toEqual(points);
  });

  test('a lone root still shows as a fracture, and wears the glyph', () => {
    const { veins, roots } = traceCracks(cracksOf(cell('5,20')));
    expect(veins.length).toBeGreaterThan(1);
    expect(roots.map(({ id }) => id)).toEqual(['5,20']);
  });

  test('a root that has merged with its own branch stays the root', () => {
    const root = { ...cell('5,20', '5,21'), isRoot: true };
    const cracks = cracksOf(root, cell('6,21', '5,20'), cell('5,21', '6,21'));
    expect(traceCracks(cracks).roots).toEqual([root]);
    expect(linksOf(cracks).map(({ kind }) => kind)).toEqual(['merge', 'trunk', 'trunk']);
  });

  test('a parent that has already burst leaves no line', () => {
    const links = linksOf(cracksOf(cell('6,21', '5,20'), cell('7,21', '6,21')));
    expect(links.map(({ key }) => key)).toEqual(['6,21>7,21']);
  });
});
