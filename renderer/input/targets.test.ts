import { useAim } from '@renderer/game/aim';
import { send } from '@renderer/game/connection';
import { beforeAll, expect, it } from 'vitest';
import { cycleTarget } from './aiming';
import { sitDown } from './testing/table';
import { togglePanel } from './turn';
import { followRun, useTurn } from './turnState';

beforeAll(followRun);

const standing = (own, foe) => (state, kit) => {
  const { bodies } = state.battle;
  [bodies[0].x, bodies[1].x] = [own, foe];
  bodies[0].aim = { angle: 50, power: 60 };
  kit.stock.swap = 1;
};

it.each([
  [300, 1000, 50, 130],
  [1000, 300, 130, 50],
])('from %i, faces an enemy at %i, and turns round after a swap', async (own, foe, before, after) => {
  await sitDown(standing(own, foe));
  expect(useAim.getState().angle).toBe(before);
  send({ type: 'roll', black: 1 });
  send({ type: 'useItem', item: 'swap' });
  expect(useAim.getState()).toMatchObject({ angle: after, power: 60 });
});

it('keeps an aim for each target', async () => {
  const { playOn } = await sitDown(undefined, { mode: 'range' });
  const [near, far] = [
    { angle: 45, power: 44 },
    { angle: 55, power: 86 },
  ];
  for (const aim of [near, far]) {
    useAim.setState(aim);
    send({ type: 'roll', black: 0 });
    send({ type: 'fire', weapon: 'basic', ...aim });
    playOn();
  }
  expect(useAim.getState()).toMatchObject({ target: 3, ...far });
  cycleTarget();
  expect(useAim.getState()).toMatchObject({ target: 1, ...near });
  cycleTarget();
  cycleTarget();
  expect(useAim.getState()).toMatchObject({ target: 3, ...far });
});

it.each([
  ['range', 'arrange'],
  ['standard', null],
])('in a %s run, the key for setting up opens %s', async (mode, panel) => {
  await sitDown(undefined, { mode });
  togglePanel('arrange');
  expect(useTurn.getState().panel).toBe(panel);
});
