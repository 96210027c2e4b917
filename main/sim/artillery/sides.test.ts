import { WEAPON_IDS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import { flatMelee, WRECK } from '../testing/melee';
import { armed, AWAY, block, duel, HOME, LEVEL, MIDFIELD, TOUGH } from '../testing/scenes';

const FLAT_OUT = { angle: 0, power: 100 };

describe('a wreck', () => {
  const withWreck = (x) => flatMelee('p0 e1 e1', [{ x: HOME }, { x: 640, ...TOUGH }, { x, ...WRECK }]);

  it.each(WEAPON_IDS)('makes no difference to %s', (weapon) => {
    const shoot = (x) => {
      const game = withWreck(x);
      const { report, shot } = game.predict(weapon, FLAT_OUT);
      return [report, shot.impact, game.predict(weapon, game.aimAt(540)).report];
    };
    expect(shoot(540)).toEqual(shoot(1500));
  });

  it('is no kill for a miss, and takes no turn', () => {
    const game = withWreck(540).miss();
    expect(game.report).toMatchObject({ killed: false, destroyed: [] });
    game.enemyTurn().runUntil(() => game.phase === 'growth' || game.phase === 'enemyRoll');
    expect(game.seen('turnStarted').map(({ seat }) => seat)).toEqual([0, 1]);
  });

  it('can be driven past', () => {
    expect(withWreck(HOME + 60).drive(40).tank.x).toBe(HOME + 40);
  });

  it.each([
    [1, 0],
    [2, 1],
  ])(
    'under ruleset %i leaves %i of one parachute, when the shot that made it takes its ground',
    (rules, left) => {
      const game = duel({
        rules,
        ground: block(HOME - 12, HOME + 12, 200),
        tank: { health: 1 },
        stock: { parachute: 1 },
      });
      game.enemyFiresAt(game.tank, 'nuke');
      expect([game.tank.lostTo, game.player.stock.parachute]).toEqual(['shell', left]);
    },
  );
});

describe('an ally', () => {
  const teams = () => flatMelee('p0 e1 e0', [{ x: HOME }, { x: AWAY }, { x: MIDFIELD, health: 5 }]);

  it('is hurt like anyone, but that is no hit and no kill, and pays nothing', () => {
    const game = teams();
    game.fireAt(game.battle.bodies[2]);
    expect(game.report).toMatchObject({ damage: 0, allyDamage: 5, killed: false, destroyed: [2] });
    expect(game.player.stats).toMatchObject({ shotsHit: 0, moneyEarned: 0 });
  });

  it('is never sought by a Seeker', () => {
    const game = teams();
    const aim = game.aimAt(MIDFIELD - 100);
    expect(game.predict('seeker', aim).shot.impact).toEqual(game.predict('basic', aim).shot.impact);
  });

  it('fires at the other team', () => {
    const game = teams().miss();
    game.battle.agenda = [{ do: 'turn', seat: 2 }];
    game.battle.bodies[2].health = 100;
    game.state.phase = { kind: 'growth', ticks: 0 };
    game.enemyTurn();
    expect(game.seen('fired').at(-1)).toMatchObject({
      tank: 2,
      angle: expect.toSatisfy((angle) => angle < 90),
    });
  });
});

it('an enemy fires at the nearest foe', () => {
  const angleWith = (left, right) =>
    flatMelee('p0 e1 e2', [{ x: left }, { x: 800 }, { x: right }]).enemyTurn().enemy.aim.angle;
  expect(angleWith(500, 1400)).toBeGreaterThan(90);
  expect(angleWith(200, 1100)).toBeLessThan(90);
});

it('credits a fall to whoever fired, and a battle goes on while two teams stand', () => {
  const game = flatMelee('p0 e1 e2', [{ x: HOME }, { x: MIDFIELD, health: 1 }, { x: AWAY }]).fireAt(
    MIDFIELD + 40,
    'excavator',
  );
  expect(game.seen('damaged')).toMatchObject([{ tank: 1, by: 0, cause: 'fall' }]);
  expect(game.report).toMatchObject({ killed: true, destroyed: [1], fallDamage: 1 });
  expect(game.state.phase).toMatchObject({ kind: 'thinking', tank: 2 });
});

describe('the barrel', () => {
  const ABOVE = { ground: block(0, HOME + 30, 150), enemy: { x: HOME + 450, y: LEVEL } };
  const DOWNHILL = { angle: -19, power: 100 };

  it('points down, so a beam reaches an enemy who stands lower', () => {
    expect(armed('beam', ABOVE).fire('beam', DOWNHILL).report.damage).toBeGreaterThan(0);
  });

  it('did not under ruleset 1', () => {
    const game = armed('beam', { ...ABOVE, rules: 1 }).roll('blank');
    expect(game.refusal('fire', { weapon: 'beam', ...DOWNHILL })).toMatch(/does not turn/);
  });
});
