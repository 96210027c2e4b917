// What each of the Trick Shot's cards says.
import { relicFigures as figures } from '@shared/content/descent/relics';
import { FIELD_WIDTH } from '@shared/content/field';
import { WEAPONS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { ask } from '../../model/effect';
import { forceOf, holding, MISSILE, passTurn, tallyOf } from '../../testing/relics';
import { AWAY, HOME, LEVEL, MIDFIELD } from '../../testing/scenes';

const BANKED = { walls: 'bounce', enemy: { x: 1400 } };
/** At the enemy's image in the wall behind it. */
const bank = (game) => game.fireAt({ x: 2 * FIELD_WIDTH - game.enemy.x, y: game.enemy.y }, 'missile');

it('a Metronome adds for each hit in a row, until a miss', () => {
  const { force } = figures('metronome');
  const game = passTurn(passTurn(holding('metronome').hit()).hit()).roll('blank');
  expect(forceOf(game)).toBeCloseTo(1 + 2 * force);
  expect(forceOf(passTurn(game.miss()).roll('blank'))).toBe(1);
});

it('a Bumper makes walls bounce, and adds for a bounce off one', () => {
  const { play } = holding('bumper');
  const wallsFor = (walls) => ask(play, null, 'setting', { walls, weather: null, scenery: [] }).walls;
  expect(['open', 'concrete', 'wrap'].map(wallsFor)).toEqual(['bounce', 'bounce', 'wrap']);
  expect(tallyOf(holding('bumper', BANKED).hit('missile'), 'bumper')).toBe(0);
  const game = bank(holding('bumper', BANKED));
  const added = MISSILE * figures('bumper').more;
  expect([game.report.damage, tallyOf(game, 'bumper')]).toEqual([MISSILE + added, added]);
});

it('a Bumper counts a Skipper’s bounce off the ground', () => {
  const skipped = (relics) => {
    const game = holding(relics, { rack: { missile: ['skipper'] } });
    const { x } = game.fork().fireAt(MIDFIELD, 'missile').seen('blast')[0].at;
    game.enemy.x = x;
    return game.fireAt(MIDFIELD, 'missile').report.damage;
  };
  expect(skipped('bumper') / skipped([])).toBeCloseTo(1 + figures('bumper').more, 1);
});

it('a Kite adds more to a high shot than to a flat one', () => {
  const [flat, high] = [25, 75].map((elevation) => {
    const game = holding('kite');
    return game.fire('missile', game.aimAt(game.enemy, { elevation }));
  });
  expect(flat.report.damage).toBeGreaterThan(MISSILE);
  expect(high.report.damage).toBeGreaterThan(flat.report.damage + 4);
  expect(tallyOf(high, 'kite')).toBe(high.report.damage - MISSILE);
});

it('a Weathervane adds for the wind, whichever way it blows', () => {
  const forces = [-5, 0, 5].map((wind) => forceOf(holding('weathervane', { wind }).roll('blank')));
  const gusty = expect.closeTo(1 + 5 * figures('weathervane').force);
  expect(forces).toEqual([gusty, 1, gusty]);
});

it('a Jack-in-the-Box leaves a mine after a miss, but not after a hit or by its own tank', () => {
  const minesAfter = (x) => holding('jack-in-the-box').fireAt(x).battle.objects.length;
  expect([MIDFIELD, AWAY, HOME + 90].map(minesAfter)).toEqual([1, 0, 0]);
  const game = holding('jack-in-the-box').fireAt(AWAY - 70);
  game.battle.agenda = [{ do: 'mines' }];
  game.state.phase = { kind: 'finale', ticksLeft: 1 };
  expect(game.tick().land().damageTo(game.enemy, 'shell')).toBeGreaterThan(10);
  expect(tallyOf(game, 'jack-in-the-box')).toBe(1);
});

it('a Bullseye gives back a direct hit, and not a near one', () => {
  const game = holding('bullseye');
  const { missile } = game.player.stock;
  game.hit('missile');
  expect([game.player.stock.missile, game.tank.shield]).toEqual([missile, figures('bullseye').shield]);
  const near = holding('bullseye').fireAt(AWAY - 50, 'missile');
  expect(near.report.damage).toBeGreaterThan(0);
  expect([near.player.stock.missile, tallyOf(near, 'bullseye')]).toEqual([missile - 1, 0]);
});

it('a Bullseye gives back a beam that strikes, and not one that passes over', () => {
  const tallyAt = (angle) =>
    tallyOf(holding('bullseye', { rack: { beam: [] } }).fire('beam', { angle, power: 100 }), 'bullseye');
  expect([tallyAt(0), tallyAt(10)]).toEqual([1, 0]);
});

it('a Bullseye is not scored by a barrel that a beam sets off', () => {
  const objects = [{ kind: 'barrel', x: AWAY - 100, y: LEVEL }];
  const { range } = WEAPONS.beam.flight;
  const power = Math.round((100 * (AWAY - HOME - 120)) / range);
  const game = holding('bullseye', { rack: { beam: [] }, objects }).fire('beam', { angle: -1, power });
  expect([game.report.damage > 0, tallyOf(game, 'bullseye')]).toEqual([true, 0]);
});

it('a Bullseye does so only so often in a fight', () => {
  const game = holding('bullseye');
  const { missile } = game.player.stock;
  const { hits } = figures('bullseye');
  for (let shot = 0; shot <= hits; shot++) game.hit('missile').nextTurn();
  expect([game.player.stock.missile, tallyOf(game, 'bullseye')]).toEqual([missile - 1, hits]);
});

it('an Extra Ball gives a turn for the first hit off a wall', () => {
  const game = bank(holding('extra-ball', BANKED));
  expect(game.phase).toBe('roll');
  expect(bank(game).report.damage).toBeGreaterThan(0);
  expect(tallyOf(game, 'extra-ball')).toBe(1);
});

it('an Extra Ball gives a turn for a kill, unless that was the last', () => {
  const game = holding('extra-ball', { enemy: { health: 1 } });
  game.battle.bodies.push({ ...game.enemy, x: MIDFIELD });
  expect(game.hit().phase).toBe('roll');
  expect(game.fireAt(game.battle.bodies[2]).report.killed).toBe(true);
  expect(tallyOf(game, 'extra-ball')).toBe(1);
});

it('a Bottled Storm fires twice, and with a Jackpot four times, in a gale and with half an arc', () => {
  const game = holding(['bottled-storm', 'jackpot']);
  expect(game.view.player.arcTicks).toBe(holding([]).view.player.arcTicks / 2);
  game.roll('blank', 'blank', 'blank').hit('missile');
  expect(game.seen('damaged')[0].amount).toBe(Math.round(MISSILE * figures('bottled-storm').scale));
  expect(game.seen('blast')).toHaveLength(4);
  expect(Math.abs(passTurn(game).battle.wind)).toBe(game.battle.terms.windRange);
});
