import { expect, test } from 'vitest';
import { hashState, runStateSchema } from '..';
import { flatMatch, Match } from '../testing/match';
import { flatMelee } from '../testing/melee';
import { block, crack } from '../testing/scenes';

const volley = (tanks, options) => flatMatch(tanks, { preset: 'volley', ...options });
const hold = (game, mark, weapon = 'basic') => game.launch(weapon, game.aimAt(mark));
const reports = (game) => game.seen('shotResolved').map(({ report }) => report);

test('what is held shows in no view and no event, until all fly', () => {
  const seen = (weapon, aim) => {
    const game = volley([{ x: 400 }, { x: 1200 }], { stock: { missile: 1 } }).launch(weapon, aim);
    return { view: game.view, events: game.events };
  };
  const held = seen('basic', { angle: 30, power: 20 });
  expect(held).toEqual(seen('missile', { angle: 120, power: 90 }));
  expect(held.view.match).toMatchObject({ acting: 1, seats: [{ aimSet: true }, { aimSet: false }] });
});

test('two tanks can kill each other, and each has its kill', () => {
  const game = volley([
    { x: 400, health: 1 },
    { x: 1200, health: 1 },
  ]);
  hold(game, game.battle.bodies[1]);
  hold(game, game.battle.bodies[0]).tick(10);
  const { shells } = game.view.battle;
  expect(shells.map(({ owner }) => owner)).toEqual([0, 1]);
  expect(new Set(shells.map(({ id }) => id)).size).toBe(2);
  game.wait();
  expect(reports(game).map(({ destroyed }) => destroyed)).toEqual([[1], [0]]);
  expect(game.match.table.winners).toEqual([]);
  expect(game.scores).toEqual([100, 100]);
});

test('of two that hit one tank, only the later kills it', () => {
  const game = volley([{ x: 200 }, { x: 1100 }, { x: 1400, health: 20 }]);
  const victim = game.battle.bodies[2];
  hold(hold(game, victim), victim).miss();
  expect(reports(game).slice(0, 2)).toMatchObject([
    { damage: 5, killed: true, destroyed: [2] },
    { damage: 15, killed: false, destroyed: [] },
  ]);
});

test('a fall goes to the shot that took the ground away', () => {
  const game = volley([{ x: 200 }, { x: 500 }, { x: 1200 }], {
    ground: block(1150, 1250, 150),
    stock: { shaft: 1 },
  });
  hold(game, game.battle.bodies[2]);
  hold(game, game.battle.bodies[2], 'shaft').miss();
  expect(game.seen('damaged').filter(({ cause }) => cause === 'fall')).toMatchObject([{ tank: 2, by: 1 }]);
  expect(reports(game).map(({ fallDamage }) => fallDamage > 0)).toEqual([false, true, false]);
});

test('a rupture goes to the shot that set it off, and the dirt falls once', () => {
  const laid = [crack('rose', 1040, { cells: 7, heading: 'right' })];
  const game = volley([{ x: 200 }, { x: 500 }, { x: 1200 }], { laid });
  hold(hold(game, 750), 1040).miss();
  expect(reports(game).map(({ cracksRuptured }) => cracksRuptured)).toEqual([0, 1, 0]);
  expect(reports(game)[1].ruptureDamage).toBeGreaterThan(0);
  expect(game.seen('dirtFell')).toHaveLength(1);
});

test('a digger seals the crack that its bore has laid bare', () => {
  const game = volley([{ x: 400 }, { x: 1400 }], {
    stock: { 'heavy-digger': 1 },
    laid: [crack('cyan', 816, { cells: 8 })],
  });
  game.launch('heavy-digger', game.aimAt(780, { elevation: 70 })).miss('basic');
  expect(reports(game)[0]).toMatchObject({ cracksSealed: 1, cracksRuptured: 0 });
});

test('one who goes mad while aiming still fires', () => {
  const game = volley([{ x: 400 }, { x: 1200, health: 1 }]);
  Object.assign(game.kit(0), { madness: 20, swirlsReached: 6, swirlsPaid: 6 });
  hold(game.roll('tentacle'), game.battle.bodies[1]).miss().wait();
  expect(game.battle.bodies.map(({ lostTo }) => lostTo)).toEqual(['madness', 'shell']);
});

test("one who goes mad while aiming is no one's kill", () => {
  const game = volley([{ x: 400, health: 1 }, { x: 1200 }]);
  Object.assign(game.kit(0), { madness: 20, swirlsReached: 6, swirlsPaid: 6 });
  hold(game.roll('tentacle'), 800);
  hold(game, game.battle.bodies[0]).wait();
  expect(reports(game)[1].destroyed).toEqual([0]);
  expect(game.match.seats[1].kills).toBe(0);
});

test.each([
  [true, 0],
  [false, 1],
])("with friendly fire %s, a friend's shaft leaves %i parachutes", (friendlyFire, left) => {
  const game = volley([{ x: 200 }, { x: 1200 }, { x: 1500 }], {
    seats: [{ team: 0 }, { team: 0 }, { team: 1 }],
    ground: block(1150, 1250, 150),
    stock: { shaft: 1, parachute: 1 },
    friendlyFire,
  });
  hold(hold(game, game.battle.bodies[1], 'shaft'), 700).miss('basic');
  expect(game.seen('tankLanded')).toMatchObject([{ tank: 1 }]);
  expect(game.kit(1).stock.parachute).toBe(left);
});

test('a save at any tick of it resumes the same', () => {
  const game = volley([{ x: 400 }, { x: 1200 }], {
    stock: { cluster: 1 },
    laid: [crack('rose', 1170, { cells: 3 })],
  });
  hold(hold(game, 1170, 'cluster'), 420);
  const saves = [];
  for (; game.phase === 'shot'; game.tick(13)) saves.push(JSON.stringify(game.state));
  const end = hashState(game.wait().state);
  for (const save of saves)
    expect(hashState(new Match(runStateSchema.parse(JSON.parse(save))).wait().state)).toBe(end);
});

test('enemies can fire as one', () => {
  const game = flatMelee('p0 e1 e1', [{ x: 300, health: 900 }, { x: 1000 }, { x: 1300 }]);
  game.battle.agenda = [{ do: 'hold' }, { do: 'turn', seat: 1 }, { do: 'turn', seat: 2 }, { do: 'volley' }];
  game.miss().runUntil(() => game.phase === 'shot');
  expect(game.state.phase.volley.map(({ owner }) => owner)).toEqual([1, 2]);
  expect(reports(game.land()).map(({ seat }) => seat)).toEqual([0, 1, 2]);
});
