import { FIELD_HEIGHT, FIELD_WIDTH, LANDSCAPES, SKYLINE, TANK } from '@shared/content/field';
import { distance, sum } from '@shared/math';
import { describe, expect, it } from 'vitest';
import { createStream } from '../random';
import { duel, LEVEL, seeds, terrainOf } from '../testing/scenes';
import { generateTerrain } from './landscapes';
import { planLandslide } from './settling';
import { carve, heapDirt, isSolid } from './terrain';

describe('the ground', () => {
  const CAVE = { x: 800, y: LEVEL + 100 };

  it('is cut in true circles, with the dirt above left hanging', () => {
    const terrain = terrainOf();
    carve(terrain, CAVE, 50);
    const wrong = [];
    for (let x = 740.5; x < 860; x += 3)
      for (let y = LEVEL; y < LEVEL + 160; y += 3) {
        const beyond = distance({ x, y }, CAVE) - 50;
        if (Math.abs(beyond) > 1.5 && isSolid(terrain, { x, y }) !== beyond > 0) wrong.push({ x, y });
      }
    expect(wrong).toEqual([]);
    expect(planLandslide(terrain).longestDrop).toBe(100);
  });

  it('loses next to no dirt in falling', () => {
    const terrain = terrainOf();
    carve(terrain, CAVE, 50);
    const lost = sum(planLandslide(terrain).surface) - LEVEL * FIELD_WIDTH;
    expect(lost / (Math.PI * 50 * 50)).toBeCloseTo(1, 1);
  });

  it('stays between the bedrock and the skyline', () => {
    const terrain = terrainOf();
    carve(terrain, { x: 200, y: FIELD_HEIGHT }, 400);
    heapDirt(terrain, { x: 1200, y: LEVEL }, 400);
    expect([Math.min(...terrain.surface), Math.max(...terrain.surface)]).toEqual([SKYLINE, FIELD_HEIGHT]);
  });
});

it.each(LANDSCAPES)(
  '%s gives a fair start: level footing, like heights, and a shot each way',
  (landscape) => {
    for (const seed of seeds(8)) {
      const { terrain, starts } = generateTerrain(landscape, createStream(seed));
      for (const x of starts)
        expect(new Set(terrain.surface.slice(x - TANK.halfWidth, x + TANK.halfWidth)).size).toBe(1);
      expect(Math.abs(terrain.surface[starts[0]] - terrain.surface[starts[1]])).toBeLessThan(100);
      expect(Math.min(...terrain.surface)).toBeGreaterThanOrEqual(SKYLINE);

      for (const wind of [-12, 12]) {
        const ground = (x) => terrain.surface[x];
        const game = duel({ ground, wind, tank: { x: starts[0] }, enemy: { x: starts[1] } });
        for (const [owner, from, to] of [
          [0, game.tank, game.enemy],
          [1, game.enemy, game.tank],
        ]) {
          const reaches = (elevation) => {
            const aim = game.aimAt(to, { from, elevation });
            return game.predict('basic', aim, { owner }).report.damage > 0;
          };
          expect([45, 50, 55, 60].some(reaches), `${seed}, wind ${wind}`).toBe(true);
        }
      }
    }
  },
);
