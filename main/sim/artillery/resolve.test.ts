import { aimingArc } from '@shared/ballistics';
import { FALL, FIELD_WIDTH, TANK, WIND_PER_POINT } from '@shared/content/field';
import { WEAPONS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import { armed, AWAY, block, duel, HOME, LEVEL, MIDFIELD } from '../testing/scenes';
import { distanceToHull } from './battlefield';

const landing = (game) => game.seen('blast')[0].at.x;

describe('a shell', () => {
  it('flies along the aiming arc, and leaves a trail to where it landed', () => {
    const aim = { angle: 50, power: 40 };
    const game = duel({ wind: 5 }).launch('basic', aim).tick(20);
    expect(game.state.phase.shot.shells[0]).toMatchObject(
      aimingArc(game.tank, aim, game.view.player.weapons[0].figures, game.sky, 20)[20],
    );
    expect(game.land().tank.trail.slice(-2)).toEqual([Math.round(landing(game)), LEVEL]);
  });

  it('is carried by the wind', () => {
    const [left, still, right] = [-5, 0, 5].map((wind) =>
      landing(duel({ wind }).fire('basic', { angle: 60, power: 50 })),
    );
    expect(left).toBeLessThan(still);
    expect(right).toBeGreaterThan(still);
  });

  it.each([0.25, 0.5, 0.75, 1.1])('loses damage linearly, at %d of its radius from the hull', (share) => {
    const { damage, radius } = WEAPONS['mini-nuke'];
    const game = armed('mini-nuke');
    const hull = { ...game.enemy };
    game.fireAt(AWAY - TANK.halfWidth - share * radius, 'mini-nuke');
    const gap = distanceToHull(hull, game.seen('blast')[0].at) / radius;
    expect(gap).toBeCloseTo(share, 1);
    expect(game.damageTo(game.enemy, 'shell')).toBe(Math.round(damage * Math.max(0, 1 - gap)));
  });
});

describe('the walls', () => {
  const backwards = (walls) => duel({ walls }).fire('basic', { angle: 120, power: 60 });
  const overshoot = () =>
    landing(duel({ enemy: { x: 1500 } }).fire('basic', { angle: 60, power: 60 })) - 2 * HOME;

  it('when open, lose the shell', () => {
    const game = backwards('open');
    expect([game.seen('shellLost').length, game.seen('blast').length]).toEqual([1, 0]);
  });

  it('when bouncing, send it back', () => {
    expect(Math.abs(landing(backwards('bounce')) - overshoot())).toBeLessThan(10);
  });

  it('when wrapping, bring it in from the other side', () => {
    expect(Math.abs(landing(backwards('wrap')) - (FIELD_WIDTH - overshoot()))).toBeLessThan(10);
  });

  it('never hold a slow shell that the wind presses against them', () => {
    const game = duel({ walls: 'bounce', wind: -12 }).launch('basic', { angle: 90, power: 50 });
    Object.assign(game.state.phase.shot.shells[0], { x: 0, vx: 6 * WIND_PER_POINT });
    expect(game.land().seen('blast')).toHaveLength(1);
  });
});

describe('a fall', () => {
  const undermined = (height) =>
    armed('excavator', { ground: block(AWAY - 20, AWAY + 20, height) }).fireAt(AWAY - 50, 'excavator');

  it('hurts by each unit past the safe drop, and counts for the shot', () => {
    const game = undermined(60);
    const [{ drop }] = game.seen('tankLanded');
    const damage = Math.round((drop - FALL.safeDrop) * FALL.damagePerUnit);
    expect(game.report).toMatchObject({ damage, fallDamage: damage });
    expect(game.player.stats).toMatchObject({ shotsHit: 1, totalDamageDealt: damage });
  });

  it('is harmless when short', () => {
    const game = armed('missile').hit('missile');
    expect(game.seen('tankLanded')[0].drop).toBeLessThanOrEqual(FALL.safeDrop);
    expect(game.report.fallDamage).toBe(0);
  });

  it('of dirt can be watched, and leaves nothing hanging', () => {
    const game = armed('digger');
    game.launch('digger', game.aimAt(MIDFIELD)).runUntil(() => game.seen('dirtFell').length > 0);
    const { slabs, fallen } = game.tick(3).view.battle.terrain;
    expect(Object.keys(slabs).length).toBeGreaterThan(0);
    expect(fallen).toBeGreaterThan(0);
    expect(game.land().view.battle.terrain.slabs).toEqual({});
  });
});
