// Walls, objects and weather, and that the arc and the enemy allow for them.
import { aimingArc } from '@shared/ballistics';
import { FIELD_WIDTH, WALL_MODES, WALLS } from '@shared/content/field';
import { TIDE } from '@shared/content/weather';
import { describe, expect, it } from 'vitest';
import { firingOf, gunnerOf } from '../ai/gunner';
import { predictShot } from '../artillery/predict';
import { armed, AWAY, crack, duel, HOME, LEVEL, MIDFIELD, opened, seeds, TOUGH } from '../testing/scenes';

const OUT = { angle: 150, power: 70 };
const barrel = (x) => ({ kind: 'barrel', x, y: LEVEL });
const portals = (a, b) => [
  { kind: 'portal', ...a, to: b },
  { kind: 'portal', ...b, to: a },
];
const WELL = { kind: 'well', x: MIDFIELD, y: 200, exchangesLeft: 9 };

describe('walls', () => {
  const landing = (walls, aim = OUT) => duel({ walls }).predict('basic', aim).shot.impact;

  it('concrete bursts a shell, and a spring sends it back further than a bounce', () => {
    expect(landing('concrete').x).toBe(0);
    expect(landing('spring').x).toBeGreaterThan(1.4 * landing('bounce').x);
  });

  it('a ceiling turns a high shot down', () => {
    const { trail } = duel({ walls: 'ceiling' }).fire('basic', { angle: 75, power: 90 }).tank;
    expect(Math.min(...trail.filter((_, index) => index % 2 === 1))).toBeGreaterThanOrEqual(
      WALLS.ceiling.roof,
    );
  });
});

describe('objects', () => {
  it('barrels chain', () => {
    const game = duel({ objects: [0, 1, 2, 3].map((step) => barrel(AWAY - 50 - 90 * step)), enemy: TOUGH });
    game.fireAt(AWAY - 320);
    expect([game.battle.objects, game.report.damage > 0]).toEqual([[], true]);
  });

  it('a crate is claimed by a hit, or by driving', () => {
    const crate = (x) => duel({ objects: [{ kind: 'crate', ware: 'mole', x, y: LEVEL }] });
    expect(crate(MIDFIELD).fireAt(MIDFIELD).player.stock.mole).toBe(1);
    expect(crate(HOME + 100).drive(60).player.stock.mole).toBe(1);
  });

  it('a crystal gives a passing shell its tint', () => {
    const game = duel({ cracks: [crack('rose', MIDFIELD)] });
    const aim = game.aimAt(MIDFIELD);
    const at = aimingArc(game.tank, aim, game.view.player.weapons[0].figures, game.sky, 30)[30];
    game.battle.objects = [{ kind: 'crystal', tint: 'rose', ...at }];
    expect(game.fire('basic', aim).report.cracksSealed).toBe(1);
  });
});

describe.each(WALL_MODES)('under %s walls', (walls) => {
  it('the arc is the flight, past a well and through a portal', () => {
    const game = armed('boomerang', {
      walls,
      wind: 6,
      objects: [WELL, ...portals({ x: 480, y: 380 }, { x: 700, y: 330 })],
    });
    const aim = { angle: 54, power: 80 };
    const arc = aimingArc(game.tank, aim, game.view.player.weapons[1].figures, game.sky, 50);
    game.launch('boomerang', aim).tick(50);
    expect(game.seen('portalPassed')).toHaveLength(1);
    expect(game.state.phase.shot.shells[0]).toMatchObject(arc[50]);
  });

  it.each([
    ['in clear air', []],
    ['past a well', [WELL]],
    ['among portals', portals({ x: 1100, y: 360 }, { x: FIELD_WIDTH - 100, y: 200 })],
  ])('the enemy plans a hit %s', (_, objects) => {
    const game = duel({ walls, objects, round: 10, enemy: { x: AWAY + 200 } });
    game.fire('basic', { angle: 150, power: 30 });
    game.runUntil(() => game.state.phase.ticks === 10);
    const gunner = gunnerOf(game.play, 1);
    const firing = firingOf(gunner, 'basic', game.state.phase.best.aim);
    expect(predictShot(game.play.rules, game.battle, firing).report.damage).toBeGreaterThan(0);
  });
});

describe('weather', () => {
  const endExchange = (game) => game.enemyFiresAt(MIDFIELD).runUntil(() => game.phase === 'growth');

  it('meteors fall where they were marked a turn ahead', () => {
    const game = duel({ challenge: 'meteor-shower' });
    const { marks } = game.view.battle.weather;
    const fell = endExchange(game)
      .seen('blast')
      .filter(({ hazard }) => hazard === 'meteor');
    expect(fell.map(({ at }) => at.x).sort()).toEqual([...marks].sort());
  });

  it('the tide rises to the level shown, and harms only what is under it', () => {
    const game = duel({ challenge: 'rising-void', ground: (x) => (x < 600 ? TIDE.start - 10 : LEVEL) });
    const { next } = game.view.battle.weather;
    endExchange(game);
    expect([
      game.battle.weather.level,
      game.damageTo(game.tank, 'weather'),
      game.damageTo(game.enemy, 'weather'),
    ]).toEqual([next, TIDE.damage, 0]);
  });
});

describe('starts', () => {
  const games = seeds(40).map((seed, index) => opened({ seed, round: 2 + (index % 11) }));
  const spread = (figure) => games.map(({ battle }) => battle.bouts[0].summary[figure]).sort((a, b) => a - b);

  it('are on either side, near and far, above and below', () => {
    const [ranges, rises] = [spread('range'), spread('rise')];
    expect([ranges[0] < -1100, ranges.at(-1) > 1100, rises[0] < -200, rises.at(-1) > 200]).not.toContain(
      false,
    );
    expect(Math.min(...ranges.map(Math.abs))).toBeLessThan(450);
  });

  it('let each side hit the other with a Basic Shot in the worst winds', () => {
    for (const game of games) {
      const { bodies, terms } = Object.assign(game.battle, { crackCells: [] });
      for (const owner of [0, 1])
        for (const wind of [-terms.windRange, terms.windRange]) {
          const hits = (elevation) => {
            const [from, foe] = [bodies[owner], bodies[1 - owner]];
            const { angle, power } = game.aimAt(foe, { from, elevation, wind });
            const powers =
              game.battle.walls === 'ceiling' ? Array.from({ length: 70 }, (_, step) => 100 - step) : [power];
            return powers.some(
              (each) => game.predict('basic', { angle, power: each }, { owner, wind }).report.damage > 0,
            );
          };
          expect([50, 40, 60, 68, 75].some(hits)).toBe(true);
        }
    }
  });

  it('are shown in the shop as they will be', () => {
    const game = opened({ seed: 'ahead' });
    Object.assign(game.enemy, { health: 0, lostTo: 'shell' });
    const { preview } = game.miss().wait().send('continue').view.phase;
    const { bodies, wind } = game.send('startRound').battle;
    expect({ tanks: bodies, wind }).toMatchObject({ tanks: preview.tanks, wind: preview.wind });
  });
});
