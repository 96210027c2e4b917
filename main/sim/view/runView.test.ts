import { describe, expect, it } from 'vitest';
import { createStream } from '../random';
import { armed, crack, duel, HOME, MIDFIELD, shop } from '../testing/scenes';

const objectsIn = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

function midRupture() {
  const game = armed('digger', { cracks: [crack('rose', MIDFIELD, { cells: 8, heading: 'right' })] });
  return game.launch('digger', game.aimAt(MIDFIELD)).runUntil(() => game.seen('cellBurst').length > 0);
}

describe.each([
  ['the shop', shop],
  ['aiming', () => duel({ cracks: [crack('rose', HOME, { cells: 3 })] }).roll('elder')],
  ['a rupture', midRupture],
  ['the enemy’s roll', () => duel({ nerve: 1 }).enemyHits('tentacle')],
  ['a round’s end', () => duel().win()],
  ['game over', () => duel().hit().send('abandon')],
])('the view of %s', (_, reach) => {
  it('shares with the state only what the rules replace and never change', () => {
    const game = reach();
    const { battle, phase } = game.state;
    const lasting = [
      phase.preview,
      battle?.objects,
      battle?.bodies.map((body) => [body.conditions, body.ranging]),
    ];
    const [owned, allowed] = [new Set(objectsIn(game.state)), new Set(objectsIn(lasting))];
    expect(objectsIn(game.view).filter((part) => owned.has(part) && !allowed.has(part))).toEqual([]);
  });

  it('tells nothing of the random streams, and draws from none', () => {
    const game = reach();
    const before = JSON.stringify(game.state);
    const { view } = game;
    expect(JSON.stringify(game.state)).toBe(before);
    for (const name of Object.keys(game.state.streams)) game.state.streams[name] = createStream('other');
    expect(game.view).toEqual(view);
  });
});

it('shows the cells that a burst has yet to reach as burning', () => {
  const cells = Object.values(midRupture().view.battle.cracks);
  expect(new Set(cells.map(({ burning }) => burning))).toEqual(new Set([true]));
});

describe('the forecast', () => {
  const whisper = [crack('rose', HOME), crack('lime', MIDFIELD, { cells: 2 })];

  it.each([
    ['tentacles', { madness: 1 }, 2, { certain: 3, atWorst: 3, whisper: false, overload: false }],
    ['a whisper', { madness: 1, cracks: whisper }, 1, { certain: 2, atWorst: 3, whisper: true }],
    [
      'overload too',
      { madness: 1, cracks: whisper, pressure: 1 },
      1,
      { certain: 2, atWorst: 4, overload: true },
    ],
    ['the stop at a swirl', { madness: 3, cracks: whisper, pressure: 1 }, 1, { certain: 4, atWorst: 5 }],
    ['a fatal roll', { madness: 20 }, 1, { certain: 21, atWorst: 21, fatal: true }],
    [
      'a death that can be answered',
      { madness: 20, cracks: whisper },
      0,
      { certain: 20, atWorst: 21, fatal: false },
    ],
  ])('foretells %s', (_, options, tentacles, expected) => {
    const game = duel(options).roll('blank', ...Array(tentacles).fill('tentacle'));
    expect(game.view.player.weapons[0].forecast).toMatchObject(expected);
    expect(game.miss().player.madness).toBe(expected.atWorst);
  });

  it('adds a weapon’s curse to that weapon alone', () => {
    const { weapons } = armed('void-shell', { madness: 20 }).roll('blank').view.player;
    expect(weapons.map(({ forecast }) => forecast.fatal)).toEqual([false, true]);
  });

  it('drops a whisper that the player has driven away from', () => {
    const game = duel({ cracks: whisper, tank: { fuel: 200 } }).drive(-200);
    expect(game.view.player.weapons[0].forecast).toMatchObject({ atWorst: 1, whisper: false });
  });
});
