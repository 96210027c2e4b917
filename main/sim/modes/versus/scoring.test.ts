import { PAY, POINTS, RETURN_SLOT } from '@shared/content/versus';
import { expect, test } from 'vitest';
import { flatMatch, newMatch } from '../../testing/match';
import { block, seeds } from '../../testing/scenes';

const DUEL = [{ x: 400 }, { x: 1200 }];
const FOUR = [{ x: 200 }, { x: 600 }, { x: 1000 }, { x: 1400 }];
const PAIRS = [{ team: 0 }, { team: 0 }, { team: 1 }, { team: 1 }];

test('damage pays money and no points; a kill and the round pay points', () => {
  const game = flatMatch(DUEL, { money: 0 }).shoot(1);
  expect(game.kit(0).money).toBeGreaterThan(0);
  expect(game.scores).toEqual([0, 0]);
  game.kill(0).wait();
  expect(game.scores).toEqual([0, POINTS.kill + POINTS.round]);
  expect(game.match.table).toEqual({ winners: [1], isLast: false });
});

test('the loser gets a grant, and shoots first', () => {
  for (const loser of [0, 1]) {
    const game = flatMatch(DUEL);
    (loser === 0 ? game.miss() : game).kill(loser).wait();
    const { seats } = game.match;
    expect(seats[1 - loser].allowance).toEqual({ wage: PAY.wage, grant: 0, interest: 0 });
    expect(seats[loser].allowance.grant).toBe(PAY.grantPerPoint * (POINTS.kill + POINTS.round));
    expect(seats[loser].money).toBeGreaterThan(seats[1 - loser].money);
    expect(game.send('continue').arm().wait().match.acting).toBe(loser);
  }
});

test('savings earn interest', () => {
  const game = flatMatch(DUEL, { preset: 'classic', money: 5000 }).kill(1).wait();
  expect(game.match.seats[1].allowance.interest).toBe(1000);
  expect(game.kit(1).money).toBe(6000 + PAY.wage + game.match.seats[1].allowance.grant);
});

test('hurting a friend pays nothing and costs points, and killing one costs more', () => {
  const game = flatMatch(FOUR, { seats: PAIRS, money: 0 }).shoot(1);
  expect(game.kit(0).money).toBe(0);
  expect(game.scores[0]).toBe(-game.report.allyDamage);
  expect(game.report.allyDamage).toBeGreaterThan(0);
  expect(game.kill(0).scores[1]).toBe(-1 - POINTS.ownKill);
});

test('without friendly fire a friend is unhurt, but the firer is not', () => {
  const game = flatMatch(FOUR, { seats: PAIRS, friendlyFire: false }).shoot(1);
  expect(game.battle.bodies[1].health).toBe(100);
  expect(game.fire('basic', { angle: 90, power: 10 }).scores[1]).toBeLessThan(0);
});

test('a kill by a fall goes to whoever caused it', () => {
  const tanks = [{ x: 400 }, { x: 1200, health: 1 }];
  const game = flatMatch(tanks, { ground: block(1150, 1250, 150), stock: { shaft: 1 } }).shoot(1, 'shaft');
  expect(game.battle.bodies[1].lostTo).toBe('fall');
  expect(game.match.seats[0]).toMatchObject({ kills: 1, score: POINTS.kill });
});

test("a team shares the round's points with its fallen, and wins together", () => {
  const game = flatMatch(FOUR, { seats: PAIRS, rounds: 1, cracks: false });
  game.kill(2).miss().kill(1).wait().kill(3).wait();
  expect(game.scores).toEqual([2 * POINTS.kill + POINTS.round / 2, POINTS.round / 2, 0, POINTS.kill]);
  expect(game.send('continue').result.match).toMatchObject({
    winners: [0, 1],
    standings: [{ place: 1 }, { place: 1 }, { place: 2 }, { place: 2 }],
    rounds: [{ winners: [0, 1], turns: 4 }],
  });
});

test('going mad loses the round, and the seat returns with its powers', () => {
  const game = flatMatch(DUEL);
  Object.assign(game.kit(0), { madness: 20, swirlsReached: 6, swirlsPaid: 6 });
  game.roll('tentacle').miss().wait();
  expect(game.scores).toEqual([0, POINTS.round]);
  expect(game.send('continue').view.player).toMatchObject({ seat: 0, madness: RETURN_SLOT, swirlsPaid: 6 });
});

test('a hit rolls no dread', () => {
  const game = flatMatch(DUEL).shoot(1);
  expect(game.seen('diceRolled')).toEqual([]);
  expect(game.view).toMatchObject({ phase: { kind: 'roll' }, player: { seat: 1, madness: 1 } });
});

test('the result has the awards that were earned, and the best shot', () => {
  const game = flatMatch(DUEL, { rounds: 1 })
    .roll('tentacle')
    .shoot(1)
    .fire('basic', { angle: 90, power: 10 });
  const firedAt = game.wait().state.tick;
  const { awards, bestShot } = game.kill(1).wait().send('continue').result.match;
  expect(awards).toMatchObject([
    { id: 'longest-hit', seat: 0, figure: 800 },
    { id: 'biggest-hit', seat: 0 },
    { id: 'worst-own-goal', seat: 1 },
    { id: 'maddest', seat: 0, figure: 1 },
  ]);
  expect(bestShot).toMatchObject({ seat: 0, kills: 1, tick: firedAt, trail: game.battle.bodies[0].trail });
});

test('a match that is given up has no winner, unless its last round was over', () => {
  const winners = (rounds) => flatMatch(DUEL, { rounds }).kill(1).wait().send('abandon').result.match.winners;
  expect([winners(2), winners(1)]).toEqual([[], [0]]);
});

test('a match that is given up as its last kill is watched has its winner', () => {
  const game = flatMatch(DUEL, { rounds: 1 }).kill(1);
  expect(game.phase).toBe('finale');
  expect(game.send('abandon').result.match).toMatchObject({ winners: [0], rounds: [{ winners: [0] }] });
});

test('starts are evenly spread and shuffled, and teams take turns', () => {
  const battles = seeds(12).map((seed) => newMatch(PAIRS, { arms: 'random' }, 'standard', seed).battle);
  for (const { bodies, terms } of battles) {
    const [a, b, c, d] = bodies.map(({ x }) => x).sort((left, right) => left - right);
    for (const gap of [c - b, d - c]) expect(Math.abs(gap - (b - a))).toBeLessThanOrEqual(1);
    expect(terms.order.map((seat) => PAIRS[seat].team).join('')).toMatch(/0101|1010/);
  }
  expect(new Set(battles.map(({ bodies }) => Math.floor(bodies[0].x / 400))).size).toBeGreaterThan(2);
  expect(new Set(battles.map(({ terms }) => terms.order[0])).size).toBeGreaterThan(2);
});
