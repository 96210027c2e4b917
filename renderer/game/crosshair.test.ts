import { FIELD_WIDTH, WALLS } from '@shared/content/field';
import type { BattleView } from '@shared/view';
import { expect, test } from 'vitest';
import { shownArc } from './crosshair';

const GROUND = 500;
const SHELL = { windage: 1, straight: false, returnPull: 0 };

function wholeArc(field: Partial<BattleView>) {
  const terrain = { surface: Array<number>(FIELD_WIDTH).fill(GROUND), slabs: {}, fallen: 0 };
  const battle = { terrain, wind: 0, walls: WALLS.open, objects: [], ...field } as BattleView;
  return shownArc(battle, { x: 200, y: GROUND }, { angle: 70, power: 80 }, SHELL, 2000);
}

test('a whole arc ends at the ground, not at bedrock', () => {
  const [before, end] = wholeArc({}).slice(-2);
  expect(before.y).toBeLessThanOrEqual(GROUND);
  expect(end.y).toBeGreaterThan(GROUND);
});

test('it stays under a roof, and bends to a well', () => {
  const top = (field: Partial<BattleView>) => Math.min(...wholeArc(field).map(({ y }) => y));
  expect(top({})).toBeLessThan(WALLS.ceiling.roof);
  expect(top({ walls: WALLS.ceiling })).toBe(WALLS.ceiling.roof);
  const well = { kind: 'well', x: 850, y: 350, exchangesLeft: 1 } as const;
  expect(wholeArc({ objects: [well] }).at(-1).x).toBeLessThan(wholeArc({}).at(-1).x - 20);
});
