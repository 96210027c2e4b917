import { TINTS } from '@shared/content/cracks';
import { EFFECTS } from '@shared/content/powers';
import { describe, expect, it } from 'vitest';
import { createStream } from '../random';
import { crack, HOME, layCrack, LEVEL, MIDFIELD, terrainOf } from '../testing/scenes';
import { countCracks } from './graph';
import { growCracks, spreadChance } from './growth';
import { plantCrack, spawnRoot } from './roots';

const terrain = terrainOf();
const SITE = { clearOf: [{ x: HOME, y: LEVEL }], deep: false };
const FULL = { rank: 30, pressure: 0.9, spreadOffset: 0 };

function groundWith(stream, ...cracks) {
  const ground = { terrain, crackCells: [], crackTimeMs: 0 };
  for (const each of cracks) layCrack(ground, each, stream);
  return ground;
}

/** Lets the root alone take one turn to spread. */
function checkRoot(ground, conditions, stream) {
  ground.crackCells[0].growthInterval = 0;
  growCracks(ground, 1, { ...FULL, ...conditions }, stream);
  return ground.crackCells;
}

function spreadRate(cells, conditions) {
  const stream = createStream('rate');
  const trials = Array.from({ length: 2000 }, () =>
    checkRoot(groundWith(stream, crack('rose', MIDFIELD, { depth: 3, cells })), conditions, stream),
  );
  return trials.filter((after) => after.length > cells).length / trials.length;
}

describe('the spread chance', () => {
  it.each([
    [0, 0.1, 0],
    [0.3, 0.4, 0.25],
    [0.6, 0.7, 0.55],
    [0.9, 1, 0.85],
    [1, 1, 0.85],
  ])('at pressure %d is %d, or %d with Slow Cracks 3, and half that for a leaf', (pressure, base, slowed) => {
    expect(spreadChance(pressure, 0, true)).toBeCloseTo(base, 9);
    expect(spreadChance(pressure, EFFECTS.spreadOffset(3), true)).toBeCloseTo(slowed, 9);
    expect(spreadChance(pressure, 0, false)).toBeCloseTo(base / 2, 9);
    expect(spreadChance(pressure, EFFECTS.spreadOffset(3), false)).toBeCloseTo(slowed / 2, 9);
  });

  it('is how often cells really spread', () => {
    expect(Math.abs(spreadRate(2, { pressure: 0 }) - 0.1)).toBeLessThan(0.025);
    expect(spreadRate(2, { pressure: 0.9 })).toBe(1);
    expect(spreadRate(2, { pressure: 0, spreadOffset: EFFECTS.spreadOffset(3) })).toBe(0);
    expect(spreadRate(1, { pressure: 0.9 })).toBeCloseTo(0.5, 1);
  });

  it('is nothing below rank 30', () => {
    expect(spreadRate(2, { rank: 29 })).toBe(0);
  });
});

describe('a growing crack', () => {
  const directionsFrom = (depth) => {
    const stream = createStream('directions');
    const steps = Array.from({ length: 400 }, () => {
      const [root, child] = checkRoot(groundWith(stream, crack('rose', MIDFIELD, { depth })), {}, stream);
      if (child)
        expect([child.color, child.parentIds, root.childIds]).toEqual(['rose', [root.id], [child.id]]);
      return child && `${child.x - root.x},${child.y - root.y}`;
    });
    return new Set(steps.filter(Boolean));
  };

  it('spreads to all eight neighbours, as their parent', () => {
    expect(directionsFrom(3)).toEqual(
      new Set(['-1,-1', '0,-1', '1,-1', '-1,0', '1,0', '-1,1', '0,1', '1,1']),
    );
  });

  it('never spreads into the air or the bedrock', () => {
    expect(directionsFrom(0)).toEqual(new Set(['-1,0', '1,0', '-1,1', '0,1', '1,1']));
    expect(directionsFrom(8)).toEqual(new Set(['-1,-1', '0,-1', '1,-1', '-1,0', '1,0']));
  });

  it('gives each cell a timer of 3 to 5 seconds, drawn anew at each check', () => {
    const stream = createStream('timers');
    const ground = groundWith(stream, crack('rose', MIDFIELD));
    const [cell] = ground.crackCells;
    const waits = Array.from({ length: 200 }, () => {
      const { lastGrowthCheck, growthInterval } = cell;
      const still = { ...FULL, pressure: 0, spreadOffset: EFFECTS.spreadOffset(4) };
      growCracks(ground, growthInterval - 1, still, stream);
      expect(cell.lastGrowthCheck).toBe(lastGrowthCheck);
      growCracks(ground, 1, still, stream);
      return cell.lastGrowthCheck - lastGrowthCheck;
    });
    expect(waits.filter((wait) => wait < 3000 || wait > 5000)).toEqual([]);
    expect(Math.max(...waits) - Math.min(...waits)).toBeGreaterThan(1800);
  });

  it.each([
    ['merges with a crack of its colour as soon as they touch', 'rose', 1, 2],
    ['stays apart from a crack of another colour', 'lime', 2, 1],
  ])('%s', (_, tint, cracksLeft, links) => {
    const reaching = crack('rose', MIDFIELD, { cells: 2, heading: 'right' });
    const ground = groundWith(createStream('merge'), crack(tint, MIDFIELD + 64), reaching);
    const tip = ground.crackCells.at(-1);
    expect(countCracks(ground.crackCells)).toBe(cracksLeft);
    expect(tip.parentIds.length + tip.childIds.length).toBe(links);
  });
});

describe('a new crack', () => {
  const eight = (tint) => Array.from({ length: 8 }, (_, n) => crack(tint, 600 + 64 * n, { cells: 3 }));

  it('is a single cell with no links, of any of the four colours', () => {
    const stream = createStream('roots');
    const grounds = Array.from({ length: 60 }, () => groundWith(stream));
    for (const ground of grounds) {
      spawnRoot(ground, SITE, stream);
      expect(ground.crackCells).toMatchObject([{ isRoot: true, parentIds: [], childIds: [] }]);
    }
    expect(new Set(grounds.map(({ crackCells }) => crackCells[0].color))).toEqual(new Set(TINTS));
  });

  it('is held back by 8 cracks, however many cells they have, until a merge makes room', () => {
    const stream = createStream('limit');
    const ground = groundWith(stream, ...eight('rose'));
    expect(spawnRoot(ground, SITE, stream)).toBeNull();
    layCrack(ground, crack('rose', 632), stream);
    expect(countCracks(ground.crackCells)).toBe(7);
    expect(spawnRoot(ground, SITE, stream)).not.toBeNull();
  });

  it('can be planted even at the limit, which still holds', () => {
    const stream = createStream('plant');
    const ground = groundWith(stream, ...eight('rose'));
    expect(plantCrack(ground, 200, 'lime', 5, stream).color).toBe('lime');
    expect(countCracks(ground.crackCells)).toBe(8);
  });
});
