// The faults that artillery games are known for, tried with every weapon under every wall mode.
import {
  FIELD_HEIGHT,
  FIELD_WIDTH,
  hullCentre,
  TANK,
  TICKS_PER_SECOND,
  WALL_MODES,
} from '@shared/content/field';
import { isUnlimited, WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { distance } from '@shared/math';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { armed, AWAY, block, HOME, LEVEL, MIDFIELD, through } from '../testing/scenes';
import { distanceToHull } from './battlefield';

const LONGEST_SHOT = 20 * TICKS_PER_SECOND;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);

/** Where the shell first met anything. */
function contact(game) {
  const { at, object } = game.events.find(({ type }) =>
    ['touchedDown', 'blast', 'split', 'objectPlaced'].includes(type),
  );
  return at ?? object;
}
/** A mine ends its flight without a blast. */
const endings = (game) =>
  game.events.flatMap(({ type, at, object }) =>
    type === 'blast' ? [at] : object?.kind === 'mine' ? [object] : [],
  );

describe.each(WALL_MODES)('with %s walls, every weapon', (walls) => {
  const forEachWeapon = (numRuns, arbitrary, check, weapons = WEAPON_IDS) =>
    weapons.forEach((weapon, seed) =>
      fc.assert(
        fc.property(fc.constant(weapon), arbitrary, (_, value) =>
          check(weapon, (options) => armed(weapon, { walls, ...options }), value),
        ),
        { seed: seed * WALL_MODES.length + WALL_MODES.indexOf(walls), numRuns },
      ),
    );

  it('hits a tank on a pillar, fired flat at full power', () => {
    forEachWeapon(4, between(0, 17), (weapon, scene, offset) => {
      const ground = (x) => (Math.abs(x - HOME) < 40 || Math.abs(x - 560) < 2 ? LEVEL - 150 : LEVEL);
      const game = scene({ ground, tank: { x: HOME + offset }, enemy: { x: 560 } });
      const hull = { ...game.enemy };
      game.fire(weapon, { angle: 0, power: 100 });
      expect(distanceToHull(hull, contact(game))).toBeLessThanOrEqual(
        weapon === 'beam' ? WEAPONS.beam.radius + 1e-6 : 1e-6,
      );
    });
  });

  it('hits a ridge 2 units wide, fired flat at full power', () => {
    const shells = WEAPON_IDS.filter((weapon) => weapon !== 'beam');
    const check = (weapon, scene, offset) => {
      const game = scene({ ground: block(520, 522, 100), tank: { x: HOME + offset } });
      game.launch(weapon, { angle: 0, power: 100 }).tick(7);
      // A roller glances off without a sound.
      const { x } = WEAPONS[weapon].ground.kind === 'roll' ? game.state.phase.shot.shells[0] : contact(game);
      expect(x).toBeGreaterThan(500);
      expect(x).toBeLessThan(520.01);
    };
    forEachWeapon(4, between(0, 17), check, shells);
  });

  it('splits at most once, goes off or is lost, and is spent once: straight up, flat, downhill or into a cliff', () => {
    const shots = [
      [90, undefined],
      [0, undefined],
      [0, through([450, 200], [900, -100])],
      [35, block(520, 700, 220)],
    ];
    const gusts = fc.record({ wind: fc.constantFrom(-12, 12), power: between(40, 100) });
    forEachWeapon(1, gusts, (weapon, scene, { wind, power }) => {
      for (const [angle, ground] of shots) {
        const game = scene({ wind, ground }).fire(weapon, { angle, power });
        const lost = game.seen('shellLost').length;
        expect(game.seen('split').length).toBeLessThanOrEqual(1);
        expect(endings(game).length + lost).toBeGreaterThanOrEqual(1);
        expect(endings(game).length + lost).toBeLessThanOrEqual(WEAPONS[weapon].blasts);
        expect(walls === 'open' || lost === 0).toBe(true);
        expect(game.player.stock[weapon]).toBe(isUnlimited(WEAPONS[weapon]) ? 3 : 2);
      }
    });
  });

  it('goes off in a shaft dug to bedrock, and leaves a tank there on the bedrock', () => {
    forEachWeapon(2, between(-70, 70), (weapon, scene, offset) => {
      const game = scene({ ground: block(AWAY - 240, AWAY + 240, LEVEL - FIELD_HEIGHT) });
      const depths = endings(game.fireAt(AWAY + offset, weapon)).map(({ y }) => y);
      expect(depths.length).toBeGreaterThan(0);
      expect(Math.max(...depths)).toBeLessThanOrEqual(FIELD_HEIGHT + 1e-6);
      expect(game.enemy.y).toBe(FIELD_HEIGHT);
    });
  });

  it('keeps a direct hit within its card, and starts its children outside hull and shield', () => {
    forEachWeapon(2, between(30, 70), (weapon, scene, elevation) => {
      for (const shield of [0, 500]) {
        const game = scene({ enemy: { shield } });
        const { blasts, damage } = game.view.player.weapons.find((slot) => slot.weapon === weapon).figures;
        game.launch(weapon, game.aimAt(game.enemy, { elevation })).runUntil(() => {
          const born = game.state.phase.shot?.shells.filter((shell) => shell.depth > 0 && shell.age === 0);
          for (const child of born ?? [])
            expect(distance(child, hullCentre(game.enemy))).toBeGreaterThan(TANK.shieldRadius);
          return game.phase !== 'shot';
        });
        expect(game.damageTo(game.enemy, 'shell')).toBeLessThanOrEqual(blasts * damage);
      }
    });
  });

  it('ends in a V, on the flat and at the edge, for real and in the enemy’s prediction', () => {
    const traps = [
      [MIDFIELD, through([MIDFIELD - 120, 0], [MIDFIELD, -200], [MIDFIELD + 120, 0])],
      [MIDFIELD, undefined],
      [FIELD_WIDTH - 61, through([1300, 0], [FIELD_WIDTH, -150])],
    ];
    const gusts = fc.record({ wind: fc.integer({ min: -12, max: 12 }), offset: between(-60, 60) });
    forEachWeapon(1, gusts, (weapon, scene, { wind, offset }) => {
      for (const [x, ground] of traps) {
        const game = scene({ wind, ground });
        const aim = game.aimAt(x + offset);
        expect(game.fork().fire(weapon, aim).state.tick).toBeLessThan(LONGEST_SHOT);
        expect(game.predict(weapon, aim).shot.age).toBeLessThan(LONGEST_SHOT);
      }
    });
  });
});
