import { expect, it } from 'vitest';
import { duel, shop } from '../testing/scenes';

const SHOT = { weapon: 'basic', angle: 45, power: 50 };
const COMMANDS = {
  buy: { ware: 'missile' },
  undoBuy: { ware: 'missile' },
  startRound: {},
  roll: { black: 1 },
  reroll: { die: 0 },
  drive: { direction: 1 },
  useItem: { item: 'fuel' },
  crackDown: {},
  fire: SHOT,
  acceptRoll: {},
  levelUp: { power: 'gunnery' },
  continue: {},
};

const RICH = { money: 50_000, nerve: 3, madness: 4, stock: { fuel: 1 }, powers: { 'crack-down': 1 } };
const ready = () => duel(RICH);

it.each([
  ['shop', () => shop(RICH).send('buy', COMMANDS.buy), ['buy', 'undoBuy', 'startRound']],
  ['opening', () => shop(RICH).send('startRound'), []],
  ['roll', ready, ['roll']],
  ['aim', () => ready().roll('blank'), ['reroll', 'drive', 'useItem', 'crackDown', 'fire']],
  ['shot', () => ready().launch('basic', SHOT), []],
  ['thinking', () => ready().miss(), []],
  ['enemyRoll', () => ready().enemyHits('tentacle'), ['reroll', 'acceptRoll']],
  ['levelUp', () => ready().roll('tentacle').miss(), ['levelUp']],
  ['growth', () => ready().enemyHits('blank', 'blank'), []],
  ['finale', () => duel({ ...RICH, enemy: { health: 1 } }).hit(), []],
  ['roundComplete', () => ready().win(), ['continue']],
])('in the %s phase takes its own commands, and is unchanged by the rest', (phase, reach, open) => {
  const game = reach();
  expect(game.phase).toBe(phase);
  for (const [type, details] of Object.entries(COMMANDS)) {
    if (open.includes(type)) game.fork().send(type, details);
    else game.refusal(type, details);
  }
  expect(game.send('abandon').phase).toBe('gameOver');
});

it.each([
  ['firing without ammunition', 'fire', { ...SHOT, weapon: 'nuke' }, 'No Nuke left.'],
  ['a reroll without Nerve', 'reroll', { die: 0 }, 'No Nerve left.'],
  ['a reroll of a die that is not there', 'reroll', { die: 1 }, 'There is no such die.'],
  ['an item that is not owned', 'useItem', { item: 'fuel' }, 'You have no Fuel.'],
  ['a power that is not owned', 'crackDown', {}, 'You do not have Crack Down.'],
])('refuses %s', (_, type, details, reason) => {
  expect(duel({ nerve: 0 }).roll('tentacle').refusal(type, details)).toBe(reason);
});

it.each(['moon', 'constructor'])('refuses the unknown id %s', (id) => {
  expect(shop().refusal('buy', { ware: id })).toMatch(/not for sale/);
  expect(shop().refusal('undoBuy', { ware: id })).toMatch(/not bought/);
  expect(duel().roll('blank').refusal('useItem', { item: id })).toMatch(/no such thing/);
  expect(duel().roll('blank').refusal('fire', { weapon: id, angle: 45, power: 50 })).toMatch(/no such thing/);
});

it('announces a kill by a shell that was in the air when the run was given up', () => {
  const game = duel({ enemy: { health: 1 } });
  game.launch('basic', game.aimAt(game.enemy)).send('abandon');
  expect(game.seen('tankDestroyed')).toMatchObject([{ tank: 1 }]);
  expect(game.result.stats.enemiesDestroyed).toBe(1);
});
