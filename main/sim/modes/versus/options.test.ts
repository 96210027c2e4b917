import { aimingArc } from '@shared/ballistics';
import { CLOCK } from '@shared/content/cracks';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { DRAFT } from '@shared/content/versus';
import { describe, expect, test } from 'vitest';
import { isWaiting } from '../..';
import { PLAIN_SHELL, solveAim } from '../../ai/solver';
import { flatMatch, newMatch } from '../../testing/match';
import { crack } from '../../testing/scenes';

const DUEL = [{ x: 400 }, { x: 1200 }];
const THREE = [{ x: 300 }, { x: 800 }, { x: 1300 }];
const held = (game) => game.view.player.weapons.map(({ weapon }) => weapon);

test.each([50, 130])('at a gravity of %i, the arc and the solver follow the shell', (gravity) => {
  const game = flatMatch(DUEL, { gravity });
  const { battle } = game.view;
  const aim = solveAim(game.tank, game.battle.bodies[1], 50, PLAIN_SHELL, battle);
  expect(Math.abs(aim.power - game.aimAt(1200, { elevation: 50 }).power)).toBeGreaterThan(5);
  const { x, y } = aimingArc(game.tank, aim, PLAIN_SHELL, battle, 40)[40];
  expect(game.launch('basic', aim).tick(40).state.phase.shot.shells).toMatchObject([{ x, y }]);
  expect(game.land().report.damage).toBeGreaterThan(0);
});

test('health, handicaps and money are as set', () => {
  const game = newMatch([{ handicap: 50 }, { handicap: 150 }], { health: 200, money: 500 });
  expect(game.view.player.money).toBe(500);
  expect(game.arm().battle.bodies.map(({ health }) => health)).toEqual([100, 300]);
});

test('a weapon that is withheld is neither sold nor found in a crate', () => {
  const { offers } = newMatch([{}, {}]).view.phase;
  const withheld = offers.filter(({ figures }) => figures).map(({ ware }) => ware);
  const game = newMatch([{}, {}], { withheld, objects: true });
  expect(game.refusal('buy', { ware: 'missile' })).toMatch(/sale|sold/);
  const crates = game.arm().battle.objects.filter(({ kind }) => kind === 'crate');
  expect(crates.map(({ ware }) => withheld.includes(ware))).toEqual([false, false]);
});

test('in a rotating order, each seat has a round in which it is first', () => {
  const game = newMatch([{}, {}, {}], { order: 'rotating' });
  const firsts = [1, 2, 3].map((round) => Object.assign(game.state, { round }) && game.match.order[0]);
  expect(firsts.sort()).toEqual([0, 1, 2]);
});

test('people shop in seat order, and then the computers, unseen', () => {
  const game = newMatch([{ computer: 'novice' }, {}, {}]);
  const stops = [0, 1, 2].map(() => {
    const stop = [game.match.acting, game.view.phase.kind];
    game.send('startRound');
    return stop;
  });
  expect(stops).toEqual([
    [1, 'shop'],
    [2, 'shop'],
    [0, 'stocking'],
  ]);
});

test('classic has no dice, madness or cracks, nor anything that needs them', () => {
  const game = newMatch([{}, {}], {}, 'classic');
  const wares = game.view.phase.offers.map(({ ware }) => ware);
  expect(wares).toContain('missile');
  for (const ware of ['sealant', 'fault-seed', 'void-shell', 'gambit', 'sedative'])
    expect(wares).not.toContain(ware);
  game.arm().wait().battle.clockMs = CLOCK.roundMs;
  expect(game.view.phase).toMatchObject({ kind: 'aim', roll: { dice: [] } });
  game.miss().wait().miss().wait();
  expect(game.battle.crackCells).toEqual([]);
  expect([...game.seen('madnessChanged'), ...game.seen('overloaded')]).toEqual([]);
});

test('from full pressure all take rising damage, which is shown first, and so a round of misses ends', () => {
  const game = flatMatch(DUEL, { preset: 'classic' });
  const shown = [];
  while (game.wait().phase === 'aim') {
    if (game.state.focus === 0) shown.push(game.match.suddenDeath);
    game.miss();
  }
  expect(shown).toEqual([...Array(9).fill(0), 10, 20, 30, 40]);
  expect(game.seen('suddenDeath').map(({ damage }) => damage)).toEqual([10, 20, 30, 40]);
  expect(game.match.table.winners).toEqual([]);
});

describe('the fallen', () => {
  test('plant one root in each exchange, or pass', () => {
    const game = flatMatch(THREE).kill(1);
    const { tint, sites } = game.view.phase;
    expect(game.match.acting).toBe(1);
    game.send('plant', { x: 1300 });
    expect(game.battle.crackCells).toMatchObject([{ color: tint, isRoot: true, x: 40 }]);
    expect(sites).toContainEqual(game.seen('crackRooted')[0].at);
    expect(game.refusal('plant', { x: 300 })).toMatch(/once in each exchange/);
    expect(game.miss().wait().miss().phase).toBe('plant');
    expect(game.send('pass').match.acting).toBe(2);
    expect(game.seen('crackRooted')).toHaveLength(1);
  });

  test('are not asked once every person is out, when the round can be skipped', () => {
    const game = flatMatch(THREE, { seats: [{ computer: 'novice' }, {}, { computer: 'novice' }] });
    expect(game.match.canSkip).toBe(false);
    expect(game.kill(1).match).toMatchObject({ acting: 2, canSkip: true });
    expect(game.view.phase).toEqual({ kind: 'thinking', tank: 2 });
  });
});

describe('the timer', () => {
  const TICKS = 5 * TICKS_PER_SECOND;

  test('runs through the roll and the aim, then fires the last aim with the dice on the table', () => {
    const game = flatMatch(DUEL, { timer: 5, laid: [crack('rose', 800)] })
      .tick(100)
      .roll('tentacle');
    expect(game.tick(TICKS - 101).match.timer).toEqual({ ticksLeft: 1, ticks: TICKS });
    expect(game.battle.clockMs).toBe(0);
    expect(game.tick().seen('fired')).toMatchObject([
      { tank: 0, weapon: 'basic', angle: game.tank.aim.angle },
    ]);
    expect(game.kit(0).madness).toBe(2);
    expect(game.land().match.timer.ticksLeft).toBe(TICKS);
  });

  test('rolls for one who has not, and passes for the fallen', () => {
    const game = flatMatch(THREE, { timer: 5 })
      .kill(1)
      .tick(2 * TICKS);
    expect(game.seen('turnTimedOut').map(({ seat }) => seat)).toEqual([1, 2]);
    expect(game.seen('diceRolled')).toMatchObject([{ seat: 2 }]);
  });

  test('does not hold a computer', () => {
    expect(isWaiting(flatMatch(DUEL, { timer: 5, seats: [{ computer: 'novice' }, {}] }).state)).toBe(true);
  });
});

test.each([true, false])('a tracer can be fired (dice: %s), and leaves a tank jammed', (dice) => {
  const game = flatMatch(DUEL, { dice, stock: { jammer: 1, tracer: 1 } })
    .shoot(1, 'jammer')
    .wait();
  game.send('fire', { weapon: 'tracer', angle: 90, power: 50 }).land();
  expect([game.kit(1).stock.tracer, game.battle.bodies[1].conditions]).toEqual([0, ['jammed']]);
});

describe('a draft', () => {
  test('is picked there and back from one spread, and a card goes once', () => {
    const game = newMatch([{}, {}], {}, 'draft');
    const [first, second] = game.match.order;
    const pickers = [0, 1, 2, 3].map(
      (card) => game.send('choose', { option: `card-${card}` }).seen('chose')[card].seat,
    );
    expect(pickers).toEqual([first, second, second, first]);
    expect(game.match.draft.spread.slice(0, 5).map(({ takenBy }) => takenBy)).toEqual([...pickers, null]);
    expect(game.refusal('choose', { option: 'card-0' })).toMatch(/offer/);
  });

  const drafted = (options) => flatMatch(DUEL, { preset: 'draft', withheld: allBut('missile'), ...options });
  const allBut = (weapon) =>
    newMatch([{}, {}]).view.phase.offers.flatMap(({ ware, figures }) =>
      figures && ware !== weapon ? [ware] : [],
    );

  test('ends with its last weapon, and most damage wins', () => {
    const game = drafted({ dice: false, cracks: false, seats: [{}, { handicap: 200 }] });
    expect(game.refusal('fire', { weapon: 'basic', angle: 45, power: 50 })).toMatch(/not used/);
    const { damage } = game.shoot(1, 'missile').report;
    const reply = game.shoot(0, 'missile').report.damage;
    while (game.wait().phase === 'aim') game.miss();
    expect(game.seen('fired')).toHaveLength(2 * DRAFT.picks);
    expect(game.scores).toEqual([damage, 2 * reply]);
    expect(game.match.table.winners).toEqual([1]);
  });

  test('is lost, with its points, by going mad', () => {
    const game = drafted();
    Object.assign(game.kit(0), { madness: 20, swirlsReached: 6, swirlsPaid: 6 });
    expect(game.roll('tentacle').shoot(1, 'missile').scores[0]).toBeGreaterThan(0);
    expect(game.wait().scores).toEqual([0, 0]);
    expect(game.send('continue').result.match.winners).toEqual([1]);
  });

  test('is lost by going mad, even to a seat whose own goal has put it in debt', () => {
    const game = drafted().miss().fire('missile', { angle: 90, power: 10 });
    const debt = game.scores[1];
    Object.assign(game.kit(0), { madness: 20, swirlsReached: 6, swirlsPaid: 6 });
    expect(debt).toBeLessThan(0);
    expect(game.wait().roll('tentacle').shoot(1, 'missile').wait().scores).toEqual([debt, debt]);
    expect(game.send('continue').result.match.winners).toEqual([1]);
  });
});

test('chaos deals one weapon a turn, and has new walls each round, objects and weather', () => {
  const game = flatMatch(
    DUEL.map((tank) => ({ ...tank, health: 900 })),
    { preset: 'chaos' },
  );
  const dealt = [0, 1, 2, 3].flatMap(() => {
    const weapons = held(game.wait());
    game.miss();
    return weapons;
  });
  expect(dealt).toHaveLength(4);
  expect(new Set(dealt).size).toBeGreaterThan(1);

  const wild = newMatch([{}, {}], {}, 'chaos');
  expect(wild.battle).toMatchObject({
    weather: expect.any(Object),
    objects: expect.arrayContaining([expect.any(Object)]),
  });
  const walls = [1, 2, 3, 4, 5].map((round) => Object.assign(wild.state, { round }) && wild.view.round.walls);
  expect(new Set(walls).size).toBeGreaterThan(1);
});
