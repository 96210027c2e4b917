import { spawnSync } from 'node:child_process';
import { sum } from '@shared/math';
import { describe, expect, test } from 'vitest';
import { parseTask } from './options';
import { recordOf, runTrial } from './trial';

const sim = (...args) => spawnSync(process.execPath, ['scripts/sim.mjs', ...args], { encoding: 'utf8' });

describe('the command', () => {
  test('prints a JSON array of runs and nothing else, the same as in this process', () => {
    const { status, stdout, stderr } = sim('--bot', 'novice', '--seed', 'Moon', '--seed', '2', '--json');
    expect([status, stderr]).toEqual([0, '']);
    const runs = JSON.parse(stdout);
    expect(runs).toEqual([
      recordOf(runTrial({ bot: 'novice' }, 'Moon')),
      recordOf(runTrial({ bot: 'novice' }, '2')),
    ]);
    expect(Object.keys(runs[0])).toEqual([
      'seed',
      'roundsSurvived',
      'cause',
      'hash',
      'rounds',
      'fired',
      'bought',
      'used',
    ]);
    expect(runs[0].rounds).toHaveLength(runs[0].roundsSurvived);
    expect(runs[0].rounds[0]).toEqual({
      round: 1,
      difficulty: 'easy',
      enemyHealth: 100,
      windRange: 5,
      shots: expect.any(Number),
      range: expect.any(Number),
      rise: expect.any(Number),
    });
  });

  test('buys no other weapon than the one named, and counts every shot', () => {
    const [run] = JSON.parse(
      sim('--bot', 'novice', '--only-weapon', 'grenade', '--seed', '1', '--json').stdout,
    );
    expect(Object.keys(run.bought)).toEqual(['grenade']);
    expect(sum(Object.values(run.fired))).toBe(sum(run.rounds.map(({ shots }) => shots)));
  });

  test.each([
    ['1', { weapons: 25, items: 8, walls: 3, challenges: 6 }],
    ['2', { weapons: 45, items: 18, walls: 6, challenges: 10 }],
  ])('lists the content of ruleset %s', (rules, counts) => {
    const content = JSON.parse(sim('--content', '--json', '--rules', rules).stdout);
    expect(Object.keys(content).join(' ')).toBe(
      'weapons items walls mods relics enemies rivals bosses events challenges achievements',
    );
    for (const [kind, count] of Object.entries(counts)) expect(content[kind]).toHaveLength(count);
  });

  test('prints a report, and its progress apart', () => {
    const { status, stdout, stderr } = sim('--bot', 'novice', '--runs', '2');
    expect(status).toBe(0);
    expect(stdout).toMatch(/\| novice +\| gunner/);
    expect(stderr).toContain('2 of 2 runs');
  });

  test('fails with a message and no output on bad input', () => {
    const { status, stdout, stderr } = sim('--bot', 'genius', '--json');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('There is no bot "genius"');
  });
});

describe('arguments', () => {
  test('--runs N means seeds 1 to N', () => {
    expect(parseTask(['--runs', '3'])).toMatchObject({ bot: 'regular', seeds: ['1', '2', '3'] });
    expect(parseTask(['--runs', '2', '--from', '9'])).toMatchObject({ seeds: ['9', '10'] });
  });

  test.each([
    [['--runs', '0'], 'whole number'],
    [['--runs', '2.5'], 'whole number'],
    [['--runs', 'many'], 'whole number'],
    [['--runs', '2', '--seed', 'a'], 'not both'],
    [['--seed', '  '], '1 to 64 characters'],
    [['--seed', 'x'.repeat(65)], '1 to 64 characters'],
    [['--commander', 'admiral'], 'no commander "admiral"'],
    [['--balance', '--bot', 'novice'], 'does not go with --bot'],
    [['--only-weapon', 'spoon'], 'no weapon on sale "spoon"'],
    [['--only-weapon', 'missile', '--rules', '1'], 'buy from lists'],
    [['--mode', 'golf'], 'no mode "golf"'],
    [['--from', '3', '--seed', 'a'], 'not both'],
    [['--fast'], '--fast'],
  ])('%j is refused', (args, message) => {
    expect(() => parseTask(args)).toThrow(message);
  });
});

test('letter case and outer spaces in a seed change neither the run nor its hash', () => {
  const [plain, shouted] = ['moon', '  MOON '].map((seed) => recordOf(runTrial({ bot: 'novice' }, seed)));
  expect({ ...shouted, seed: 'moon' }).toEqual(plain);
});
