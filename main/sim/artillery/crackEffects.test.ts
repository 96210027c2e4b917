import { cellCentre, RUPTURE, SEAL } from '@shared/content/cracks';
import { NERVE, SUCCESS } from '@shared/content/madness';
import { hitReward } from '@shared/content/rounds';
import { describe, expect, it } from 'vitest';
import { AWAY, crack, duel, HOME, LEVEL, MIDFIELD, TOUGH, worthyCrack } from '../testing/scenes';
import { distanceToHull } from './battlefield';

/** From midfield to just under the enemy. */
const fuse = (tint) => crack(tint, MIDFIELD, { cells: 14, heading: 'right' });

describe('a seal', () => {
  it('takes the whole crack by any one cell, and leaves the ground over the rest', () => {
    const game = duel({ cracks: [fuse('cyan')] }).fireAt(MIDFIELD);
    expect(game.report).toMatchObject({ cracksSealed: 1, cellsSealed: 14, cracksRuptured: 0, damage: 0 });
    expect([game.cracks, game.groundAt(AWAY)]).toEqual([0, LEVEL]);
  });

  it('seeps straight down, and only into its own colour', () => {
    const deep = (tint, x, depth) => crack(tint, x, { depth });
    const cracks = [deep('cyan', MIDFIELD, 8), deep('rose', MIDFIELD, 6), deep('cyan', MIDFIELD + 160, 8)];
    const game = duel({ cracks }).fireAt(MIDFIELD);
    expect(game.report).toMatchObject({ cracksSealed: 1, cracksRuptured: 0 });
    expect(game.battle.crackCells.map((cell) => cellCentre(cell).x)).toEqual([MIDFIELD, MIDFIELD + 160]);
  });

  it('keeps its shell from hurting the player', () => {
    const dropOnSelf = (tint) => duel({ cracks: [crack(tint, HOME, { depth: 6 })] }).fireAt(HOME + 32).report;
    expect(dropOnSelf('rose').selfDamage).toBeGreaterThan(0);
    expect(dropOnSelf('cyan').selfDamage).toBe(0);
  });

  it('heals madness and gives Nerve, for the first few of a round, and never money', () => {
    const marks = Array.from({ length: SEAL.rewardsPerRound + 1 }, (_, n) => 560 + 160 * n);
    const game = duel({ madness: 15, nerve: 0, cracks: marks.map((x) => worthyCrack('cyan', x)) });
    for (const mark of marks) {
      game.roll('elder').fireAt(mark, 'basic', 'cyan');
      // Another turn at once, before the cracks can grow together.
      game.state.phase = { kind: 'roll', seat: 0 };
    }
    expect(game.seen('sealed')).toHaveLength(marks.length);
    expect(game.player).toMatchObject({
      madness: 15 - SEAL.rewardsPerRound * SEAL.madnessHealed,
      nerve: SEAL.rewardsPerRound * SEAL.nerveGained,
      money: 1500,
    });
  });

  it('gives nothing for a small crack, and no Nerve past the cap', () => {
    const seal = (cells, nerve) =>
      duel({ madness: 8, nerve, cracks: [worthyCrack('cyan', MIDFIELD, cells)] }).fireAt(MIDFIELD).player;
    expect(seal(SEAL.rewardCells - 1, 0)).toMatchObject({ madness: 8, nerve: 0 });
    expect(seal(SEAL.rewardCells, NERVE.cap).nerve).toBe(NERVE.cap);
  });
});

describe('a rupture', () => {
  const cellsInReach = (game) =>
    game.battle.crackCells.filter((cell) => distanceToHull(game.enemy, cellCentre(cell)) <= RUPTURE.reach)
      .length;

  it('races along the links from where the blast touched, and takes ground with every cell', () => {
    const game = duel({ cracks: [fuse('rose')] }).fireAt(MIDFIELD);
    const bursts = game.seen('cellBurst').map(({ at }) => at.x);
    expect(bursts).toEqual(Array.from({ length: 14 }, (_, n) => MIDFIELD + 32 * n));
    expect(bursts.filter((x) => game.groundAt(x) <= LEVEL)).toEqual([]);
    expect(game.cracks).toBe(0);
  });

  it.each([0, 1])('deals each cell’s damage within its reach, with %i successes', (successes) => {
    const game = duel({ cracks: [fuse('rose')] }).roll(successes ? 'success' : 'blank');
    const each = RUPTURE.cellDamage * (1 + SUCCESS.damage * successes);
    const expected = Math.min(RUPTURE.mostDamage, Math.round(cellsInReach(game) * each));
    expect(game.fireAt(MIDFIELD).report).toMatchObject({ ruptureDamage: expected, selfDamage: 0 });
    expect(expected).toBeGreaterThan(0);
  });

  it.each([
    [2, [24, 22, 19, 17]],
    [1, [24, 24, 18, 18]],
  ])('under ruleset %i, takes %j from a tank with each level of Plating', (rules, expected) => {
    const cracks = [crack('cyan', 336, { cells: 8, heading: 'right' })];
    const taken = [0, 1, 2, 3].map((plating) => {
      const game = duel({ rules, powers: { plating }, cracks }).enemyFiresAt(560);
      return game.damageTo(game.tank, 'rupture');
    });
    expect(taken).toEqual(expected);
  });

  it('deals no more than its cap in one shot', () => {
    const rows = [0, 1, 2].map((depth) => crack('rose', AWAY - 96, { cells: 7, depth, heading: 'right' }));
    const game = duel({ cracks: rows, enemy: TOUGH }).roll(...Array(7).fill('success'));
    expect(game.fireAt(AWAY - 96).report.ruptureDamage).toBe(RUPTURE.mostDamage);
  });

  it('is a hit, and is paid for, by the shot that caused it', () => {
    const game = duel({ cracks: [fuse('rose')] }).fireAt(MIDFIELD);
    const { damage } = game.report;
    expect(game.player.stats).toMatchObject({
      shotsHit: 1,
      totalDamageDealt: damage,
      moneyEarned: hitReward(damage, 1),
    });
  });

  it('is set off by any enemy blast', () => {
    const game = duel({ cracks: [fuse('cyan')] }).enemyFiresAt(MIDFIELD);
    expect(game.report).toMatchObject({ owner: 1, cracksRuptured: 1, cracksSealed: 0 });
  });

  it('needs a touch: a crack deep under the blast is left', () => {
    expect(duel({ cracks: [crack('rose', MIDFIELD, { depth: 4 })] }).fireAt(MIDFIELD).cracks).toBe(1);
  });

  it('chains to a crack that loses its ground, even one of the shell’s tint', () => {
    const under = [1, 2].map((depth) => crack('rose', MIDFIELD, { cells: 10, depth, heading: 'right' }));
    const cracks = [crack('rose', MIDFIELD), ...under, crack('cyan', MIDFIELD + 224)];
    const game = duel({ cracks }).fireAt(MIDFIELD);
    expect(game.seen('ruptured')).toMatchObject([
      { color: 'rose', chained: false },
      { color: 'cyan', chained: true },
    ]);
  });
});
