import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { leadingBuild, sharedRelics } from './figures';
import { descentTask } from './task';
import { descend } from './trial';

const play = (...args) => descentTask(['--mode', 'descent', ...args])();

test('prints each run, the same in any process', () => {
  const args = ['--bot', 'novice', '--seed', 'Moon', '--relic', 'kite', '--depth', '10', '--json'];
  const { status, stdout } = spawnSync(process.execPath, ['scripts/sim.mjs', '--mode', 'descent', ...args], {
    encoding: 'utf8',
  });
  expect([status, stdout.trim()]).toEqual([0, play(...args)]);
  const [run] = JSON.parse(stdout);
  expect(Object.keys(run)).toEqual(
    expect.arrayContaining(['seed', 'won', 'act', 'cause', 'relics', 'rack', 'fights', 'hash']),
  );
  expect(run.relics.slice(0, 2)).toEqual(['starting-pistol', 'kite']);
  expect(run.fights[0]).toMatchObject({
    act: 1,
    kind: 'fight',
    enemies: expect.any(Array),
    exchanges: expect.any(Number),
    hullLost: expect.any(Number),
  });
});

test('an expert that shuns relics or mods ends with none that it could refuse', () => {
  const run = (shuns) => descend({ bot: 'expert', gentle: true, shuns }, 'shun');
  const modsOf = ({ rack }) => rack.flatMap(({ mods }) => mods);
  const [noRelics, noMods] = [run('relic'), run('mod')];
  expect([noRelics.relics.length, modsOf(noMods).length]).toEqual([1, 0]);
  expect(Math.min(noMods.relics.length, modsOf(noRelics).length)).toBeGreaterThan(1);
});

test.each([
  [['--depth', '11'], 'There is no depth "11"'],
  [['--relic', 'sock'], 'There is no relic "sock"'],
  [['--without', 'dice'], 'Choose from: relics, mods.'],
  [['--rules', '1'], 'There is no ruleset with the Descent "1"'],
  [['--balance', '--gentle'], '--balance does not go with --gentle.'],
  [['--only-weapon', 'nuke'], "Unknown option '--only-weapon'"],
])('refuses %j before it plays anything', (args, reason) => {
  expect(() => descentTask(['--mode', 'descent', ...args])).toThrow(reason);
});

test('reads shared relics and the leading build', () => {
  const holding = (...ids) => ({ relics: ids.map((id) => ({ id })) });
  expect(sharedRelics([holding('kite', 'anvil'), holding('kite', 'loupe')])).toBe(0.5);
  expect([holding('kite', 'bumper', 'anvil'), holding('kite', 'anvil')].map(leadingBuild)).toEqual([
    'trick-shot',
    null,
  ]);
});
