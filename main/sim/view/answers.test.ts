// What the view says of a choice is what the rules then do.
import { SEAL } from '@shared/content/cracks';
import { SWIRLS, TRACK } from '@shared/content/madness';
import { WEAPON_IDS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { runOf, tick } from '..';
import { playOf } from '../model/play';
import { strikeWeather } from '../run/weather';
import { armed, crack, duel, HOME, MIDFIELD, worthyCrack } from '../testing/scenes';

const figuresOf = (game, weapon) => game.view.player.weapons.find((slot) => slot.weapon === weapon).figures;

it('counts powers into the odds of a roll', () => {
  const oddsOfThree = (options) => duel(options).view.phase.odds.at(-1);
  expect(oddsOfThree()).toMatchObject({
    black: 3,
    successes: expect.closeTo(1.5),
    risk: expect.closeTo(19 / 27),
    fatalRisk: 0,
  });
  expect(oddsOfThree({ commander: 'occultist', powers: { 'dark-pact': 2 } })).toMatchObject({
    successes: expect.closeTo(2.625),
    risk: expect.closeTo(7 / 27),
  });
  expect(oddsOfThree({ madness: 20 }).fatalRisk).toBeCloseTo(19 / 27);
});

it('says how far the next level-up is', () => {
  const [first, second] = SWIRLS;
  const nextFrom = (madness) => duel({ madness }).view.player.nextLevel;
  expect(nextFrom(first.slot - 2)).toEqual({ slots: 2, greenDie: first.greenDie });
  expect(nextFrom(first.slot)).toEqual({ slots: second.slot - first.slot, greenDie: second.greenDie });
  expect(nextFrom(TRACK.lastSlot)).toBeNull();
});

it.each([
  ['a meteor overhead', true, ({ x }) => ({ kind: 'meteors', marks: [x + 40] })],
  ['a meteor far off', false, ({ x }) => ({ kind: 'meteors', marks: [x + 200] })],
  ['a tide that rises past the tank', true, ({ y }) => ({ kind: 'tide', level: y + 30, next: y - 10 })],
  ['a tide that stays below it', false, ({ y }) => ({ kind: 'tide', level: y + 50, next: y + 10 })],
])('says truly whether %s will hurt', (_, hurts, weatherFor) => {
  const game = armed('basic');
  const { battle } = game.state;
  battle.weather = weatherFor(battle.bodies[0]);
  expect(game.view.player.inWeather).toBe(hurts);
  const play = playOf(runOf(game.state));
  if (strikeWeather(play)) while (game.state.phase.kind === 'shot') tick(game.state);
  expect(battle.bodies[0].health < battle.bodies[0].maxHealth).toBe(hurts);
});

it.each(WEAPON_IDS.filter((weapon) => weapon !== 'beam'))(
  'says truly whether %s seals its own tint',
  (weapon) => {
    const game = armed(weapon, {
      cracks: [crack('cyan', MIDFIELD - 160, { cells: 14, depth: 7, heading: 'right' })],
    });
    const { seals } = figuresOf(game, weapon);
    expect(game.fireAt(MIDFIELD, weapon).report.cracksSealed > 0).toBe(seals !== 'none');
  },
);

it('gives the reach of a Quake with its successes', () => {
  const game = armed('quake').roll('success', 'success', 'success');
  const { reach } = figuresOf(game, 'quake');
  expect(reach).toBeCloseTo(240 * 1.09);
  expect(game.fireAt(MIDFIELD, 'quake').seen('blast')).toMatchObject([{ reach }]);
});

it('gives each crack’s size, and whether sealing it would pay', () => {
  const game = duel({ cracks: [worthyCrack('cyan', MIDFIELD), crack('rose', HOME + 200, { cells: 2 })] });
  expect(game.view.battle.wholeCracks).toMatchObject([
    { color: 'cyan', size: SEAL.rewardCells, pays: true },
    { color: 'rose', size: 2, pays: false },
  ]);
  game.battle.bouts[0].sealRewardsLeft = 0;
  expect(game.view.battle.wholeCracks[0].pays).toBe(false);
});

it('says before the roll too that a parachute opens by itself', () => {
  expect(duel({ stock: { parachute: 1 } }).view.player.items[0].refusal).toBe('A parachute opens by itself.');
});
