import { TICKS_PER_SECOND } from '@shared/content/field';
import { isUnlimited, WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import { armed, AWAY, block, crack, HOME, LEVEL, MIDFIELD, through } from '../testing/scenes';

const shoot = (weapon, mark, options) => armed(weapon, options).fireAt(mark, weapon);
const blasts = (game) => game.seen('blast').map(({ at }) => at);
const width = (game) =>
  Math.max(...blasts(game).map(({ x }) => x)) - Math.min(...blasts(game).map(({ x }) => x));
const isWhole = (game, ground = () => LEVEL) =>
  game.battle.terrain.surface.every((y, x) => y === Math.round(ground(x)));
const VALLEY = through([AWAY - 200, 90], [AWAY - 30, 0], [AWAY + 30, 0], [AWAY + 200, 90]);

it.each(WEAPON_IDS)('%s spends one round, and bursts as often as its card says', (weapon) => {
  const cracks = [crack('cyan', MIDFIELD, { cells: 8 })];
  const game = armed(weapon, { cracks });
  if (weapon !== 'tracer') game.roll(...Array(7).fill('success'));
  game.fireAt(MIDFIELD, weapon);
  expect(game.player.stock[weapon]).toBe(isUnlimited(WEAPONS[weapon]) ? 3 : 2);
  expect(blasts(game)).toHaveLength(weapon === 'mine' ? 0 : WEAPONS[weapon].blasts);
});

it.each(['basic', 'missile', 'siege-shell', 'void-shell', 'mini-nuke', 'nuke'])(
  '%s deals its card’s damage, and cuts a crater of its radius',
  (weapon) => {
    const game = armed(weapon).hit(weapon);
    expect(game.damageTo(game.enemy, 'shell')).toBe(WEAPONS[weapon].damage);
    expect(shoot(weapon, MIDFIELD).groundAt(MIDFIELD)).toBe(LEVEL + WEAPONS[weapon].radius);
  },
);

describe('shells', () => {
  it('a tracer takes the turn, but rolls nothing, touches nothing and is not a shot', () => {
    const game = armed('tracer', { cracks: [crack('cyan', AWAY), crack('rose', AWAY - 32)] });
    game.player.tints = ['cyan', 'rose', 'lime'];
    game.fireAt(AWAY - 36, 'tracer');
    expect([game.phase, game.cracks, game.report.damage, isWhole(game)]).toEqual(['thinking', 2, 0, true]);
    expect([game.player.stats.shotsFired, game.player.tints]).toEqual([0, ['cyan', 'rose', 'lime']]);
    expect(game.tank.trail.length).toBeGreaterThan(2);
  });

  it('a tracer cannot throw a bad roll away', () => {
    const shot = { weapon: 'tracer', angle: 45, power: 50 };
    expect(armed('tracer').roll('tentacle').refusal('fire', shot)).toMatch(/instead of rolling/);
  });

  it('a siege shell ignores the wind', () => {
    const inWind = (wind) =>
      blasts(armed('siege-shell', { wind }).fire('siege-shell', { angle: 60, power: 50 }));
    expect(inWind(12)).toEqual(inWind(-12));
  });

  it('a seeker turns a near miss into a hit, but not a wild one', () => {
    for (const miss of [-80, 80])
      expect(shoot('seeker', AWAY + miss).report.damage).toBe(WEAPONS.seeker.damage);
    expect(shoot('seeker', 600).report.damage).toBe(0);
  });

  it('a beam goes straight through wind and rock, as far as its power', () => {
    const beam = (power) =>
      armed('beam', { wind: 12, ground: block(700, 900, 150) }).fire('beam', { angle: 0, power });
    expect([beam(100).report.damage, beam(20).report.damage]).toEqual([WEAPONS.beam.damage, 0]);
  });

  it('a void shell costs madness', () => {
    expect(shoot('void-shell', MIDFIELD).player.madness).toBe(1 + WEAPONS['void-shell'].curse);
  });
});

describe('ground weapons', () => {
  it('a roller runs downhill and bursts on the tank', () => {
    for (const side of [-1, 1])
      expect(shoot('roller', AWAY + side * 150, { ground: VALLEY }).report.damage).toBeGreaterThanOrEqual(
        WEAPONS.roller.damage - 1,
      );
  });

  it('a roller bursts after 3 seconds, if nothing has stopped it', () => {
    const game = armed('roller', {
      ground: through([600, 200], [1600, 40]),
      enemy: { x: 1570 },
      tank: { x: 500 },
    });
    game.launch('roller', game.aimAt(620)).runUntil(() => game.seen('touchedDown').length > 0);
    expect(blasts(game.tick(3 * TICKS_PER_SECOND - 1))).toHaveLength(0);
    expect(blasts(game.tick())).toHaveLength(1);
  });

  it('a heavy roller runs further on the flat', () => {
    expect(blasts(shoot('heavy-roller', 700))[0].x).toBeGreaterThan(blasts(shoot('roller', 700))[0].x + 30);
  });

  it.each([
    ['right', HOME, 20, 600],
    ['left', 900, 160, 700],
  ])('a roller flying %s into a cliff drops down its face', (_, x, angle, face) => {
    const game = armed('roller', { ground: block(600, 700, 200), tank: { x } });
    game.launch('roller', { angle, power: 70 }).runUntil(() => game.seen('touchedDown').length > 0);
    expect(game.seen('touchedDown')[0].at.y).toBeCloseTo(LEVEL);
    expect(Math.sign(blasts(game.land())[0].x - face)).toBe(Math.sign(x - face));
  });

  it('a digger reaches a crack too deep for a shell', () => {
    const cracks = [crack('rose', MIDFIELD, { cells: 5, depth: 3, heading: 'right' })];
    expect([
      shoot('basic', MIDFIELD, { cracks }).cracks,
      shoot('digger', MIDFIELD, { cracks }).cracks,
    ]).toEqual([1, 0]);
  });

  it('a heavy digger bores through a hill that stops a digger', () => {
    const ground = block(600, 600 + WEAPONS.digger.ground.depth + 40, 200);
    const reach = (weapon) => blasts(armed(weapon, { ground }).fire(weapon, { angle: 10, power: 90 }))[0];
    expect(ground(reach('digger').x)).toBeLessThan(LEVEL);
    expect(reach('heavy-digger').x).toBeGreaterThan(600 + WEAPONS.digger.ground.depth + 40);
  });

  it('napalm flows down to the tank, and leaves the ground whole', () => {
    const game = shoot('napalm', AWAY - 130, { ground: VALLEY });
    expect(game.report.damage).toBeGreaterThan(WEAPONS.napalm.damage);
    expect(isWhole(game, VALLEY)).toBe(true);
  });
});

describe('swarms', () => {
  it('a leapfrog hops on the way it was going', () => {
    const [first, second, third] = blasts(shoot('leapfrog', MIDFIELD));
    expect([second.x > first.x, third.x > second.x]).toEqual([true, true]);
  });

  it('a cluster bomb throws bomblets to both sides of its crater', () => {
    const [crater, ...bomblets] = blasts(shoot('cluster', MIDFIELD));
    expect(bomblets.some(({ x }) => x < crater.x - 10) && bomblets.some(({ x }) => x > crater.x + 10)).toBe(
      true,
    );
  });

  it('a MIRV splits in five at the top of its arc, and a hydra spreads wider', () => {
    const game = shoot('mirv', MIDFIELD);
    const apex = Math.min(...game.tank.trail.filter((_, index) => index % 2 === 1));
    expect(Math.abs(game.seen('split')[0].at.y - apex)).toBeLessThan(1.5);
    expect(blasts(game)).toHaveLength(5);
    expect(width(shoot('hydra', MIDFIELD))).toBeGreaterThan(width(game));
  });

  it('an air strike falls straight down, behind the cover that stopped its flare', () => {
    const game = shoot('air-strike', AWAY - 50, { ground: block(AWAY - 60, AWAY - 40, 200) });
    expect(game.report.damage).toBeGreaterThan(0);
  });
});

describe('earthworks', () => {
  it('a dirt ball buries a tank, unharmed', () => {
    const game = armed('dirt-ball').hit('dirt-ball');
    expect([game.enemy.y, game.report.damage]).toEqual([LEVEL, 0]);
    expect(game.groundAt(AWAY)).toBeLessThan(LEVEL - 60);
  });

  it('a buried player digs out with a Basic Shot, unharmed', () => {
    const game = armed('basic', { ground: block(HOME - 80, HOME + 80, 70), tank: { y: LEVEL } });
    expect(game.fire('basic', { angle: 60, power: 70 }).report.selfDamage).toBe(0);
    expect(game.groundAt(HOME + 16)).toBeGreaterThan(LEVEL - 40);
  });

  it('a rampart stops a shell and a roller', () => {
    for (const weapon of ['basic', 'roller']) {
      const game = shoot('rampart', 600, { stock: { roller: 1 } }).nextTurn();
      expect(blasts(game.fire(weapon, { angle: 10, power: 100 })).at(-1).x).toBeLessThan(600);
    }
  });

  it('an excavator hurts only by the drop', () => {
    const game = armed('excavator').hit('excavator');
    expect(game.damageTo(game.enemy, 'shell')).toBe(0);
    expect(game.report.fallDamage).toBeGreaterThan(0);
  });
});

describe('occult weapons', () => {
  const cracks = [crack('cyan', MIDFIELD - 64, { depth: 3 }), crack('rose', MIDFIELD + 64, { depth: 4 })];

  it('sealant seals every tint, and leaves the ground whole', () => {
    const game = shoot('sealant', MIDFIELD, { cracks });
    expect([game.report.cracksSealed, isWhole(game)]).toEqual([2, true]);
  });

  it('a quake ruptures every tint from afar', () => {
    expect(shoot('quake', MIDFIELD, { cracks }).report).toMatchObject({ cracksRuptured: 2, cracksSealed: 0 });
  });

  it('a fault seed plants one crack of its tint, for the next shell to rupture', () => {
    const game = armed('fault-seed', { tint: 'lime' }).hit('fault-seed');
    expect(game.battle.crackCells.map(({ color }) => color)).toEqual(
      Array(WEAPONS['fault-seed'].payload.cells).fill('lime'),
    );
    expect(game.cracks).toBe(1);
    game.nextTurn().roll('elder').fireAt(game.enemy, 'basic', 'rose');
    expect(game.report.ruptureDamage).toBeGreaterThan(0);
  });
});
