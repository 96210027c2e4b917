import { SWIRLS } from '@shared/content/madness';
import { describe, expect, it } from 'vitest';
import { crack, duel, HOME, MIDFIELD, shop, worthyCrack } from '../testing/scenes';

const tentacles = (count) => Array(count).fill('tentacle');
const levelUp = (game, power = 'gunnery') => game.send('levelUp', { power });

describe('the madness track', () => {
  it('starts at slot 1, with no green dice', () => {
    expect(shop().view.player).toMatchObject({ madness: 1, greenDice: 0 });
  });

  it('has six swirls, four of which give a green die', () => {
    expect(SWIRLS.map(({ slot }) => slot)).toEqual([5, 9, 13, 16, 19, 20]);
    expect(SWIRLS.filter(({ greenDie }) => greenDie).map(({ slot }) => slot)).toEqual([9, 16, 19, 20]);
  });

  it.each([
    [5, false, 0],
    [9, true, 1],
    [13, false, 1],
    [16, true, 2],
    [19, true, 3],
    [20, true, 4],
  ])('stops at the swirl on slot %i, and pays one level (green die: %s)', (slot, greenDie, greenDice) => {
    const game = duel({ madness: slot - 1 })
      .roll(...tentacles(3))
      .miss();
    expect(game.view.phase).toMatchObject({ kind: 'levelUp', slot, greenDie });
    expect(levelUp(game).view.player).toMatchObject({ madness: slot, greenDice, powers: { gunnery: 1 } });
    expect(game.phase).toBe('thinking');
  });

  it('goes 4 → 5 → 7 → 9 on rolls of three, two and three tentacles', () => {
    const game = duel({ madness: 4 });
    levelUp(game.roll(...tentacles(3)).miss());
    expect(game.player.madness).toBe(5);
    game
      .nextTurn()
      .roll(...tentacles(2))
      .miss();
    expect([game.player.madness, game.phase]).toEqual([7, 'thinking']);
    game.nextTurn();
    levelUp(game.roll(...tentacles(3)).miss());
    expect(game.view.player).toMatchObject({ madness: 9, greenDice: 1, powers: { gunnery: 2 } });
  });

  it.each([
    { slot: 3, swirls: 0, green: 0, needed: 2, until: 'levelUp' },
    { slot: 12, swirls: 2, green: 1, needed: 1, until: 'levelUp' },
    { slot: 19, swirls: 5, green: 3, needed: 2, until: 'finale' },
    { slot: 20, swirls: 6, green: 4, needed: 1, until: 'finale' },
  ])('at slot $slot has paid $swirls swirls, and is $needed from $until', ({ slot, ...expected }) => {
    const game = duel();
    const takeTentacle = () => {
      if (game.phase === 'levelUp') levelUp(game, game.view.phase.choices[0]);
      game.battle.clockMs = 0;
      game.nextTurn().roll('tentacle').miss();
    };
    while (game.player.madness < slot) takeTentacle();
    if (game.phase === 'levelUp') levelUp(game, game.view.phase.choices[0]);
    expect(game.view.player).toMatchObject({ swirlsPaid: expected.swirls, greenDice: expected.green });

    let taken = 0;
    for (; game.phase !== expected.until; taken++) takeTentacle();
    expect(taken).toBe(expected.needed);
  });

  it('moves the marker as the shot is fired, before the shell flies', () => {
    const game = duel().roll('tentacle', 'success-tentacle');
    expect(game.player.madness).toBe(1);
    expect(game.launch('basic', game.aimAt(MIDFIELD)).player.madness).toBe(3);
  });

  it('counts roll, curse, whisper and overload as one action, which one swirl stops', () => {
    const cracks = [crack('rose', HOME), crack('lime', MIDFIELD, { cells: 2 })];
    const game = duel({ madness: 4, pressure: 1, cracks, stock: { 'void-shell': 1 } });
    expect(game.roll('tentacle').miss('void-shell').player.madness).toBe(5);
  });

  it('lets the enemy’s roll move on from a swirl that the player’s turn stopped at', () => {
    const game = duel({ madness: 4, nerve: 0 }).roll('tentacle').miss();
    expect(levelUp(game).enemyHits('tentacle', 'blank').player.madness).toBe(6);
  });

  it('stops at a swirl that has already paid, and pays nothing more', () => {
    const game = duel({ madness: 9, stock: { sedative: 1 } }).roll(...tentacles(6));
    expect(game.use('sedative').view.player).toMatchObject({ swirlsPaid: 2, greenDice: 1 });
    expect(game.miss().player.madness).toBe(9);
    expect(game.phase).toBe('thinking');
  });

  it('pays a swirl although the same shell’s seal heals the marker off it', () => {
    const game = duel({ madness: 4, cracks: [worthyCrack('cyan', MIDFIELD)] });
    game.roll('tentacle').fireAt(MIDFIELD);
    expect(game.player.madness).toBeLessThan(5);
    expect(game.view.phase).toMatchObject({ kind: 'levelUp', slot: 5 });
  });

  it('never heals below slot 1', () => {
    const game = duel({ cracks: [worthyCrack('cyan', MIDFIELD)] }).fireAt(MIDFIELD);
    expect([game.report.cracksSealed, game.player.madness]).toEqual([1, 1]);
  });

  it('kills at slot 21, and no seal undoes it', () => {
    const game = duel({ madness: 20, cracks: [worthyCrack('cyan', MIDFIELD)] });
    expect(game.roll('tentacle').fireAt(MIDFIELD).report.cracksSealed).toBe(1);
    expect([game.player.madness, game.result.cause]).toEqual([21, 'madness']);
  });

  it('still flies the shell of a fatal roll, and counts its damage', () => {
    const game = duel({ madness: 20 }).roll('tentacle').hit();
    expect(game.report.damage).toBeGreaterThan(0);
    expect(game.result.stats.totalDamageDealt).toBe(game.report.damage);
  });
});

describe('a level-up', () => {
  const owed = (options) =>
    duel({ madness: 4, ...options })
      .roll('tentacle')
      .miss();

  it('offers the commander’s special power and the seven common ones', () => {
    const game = owed({ commander: 'warden' });
    expect(game.view.phase.choices).toHaveLength(8);
    expect(levelUp(game.fork(), 'sanctuary').view.player.powers.sanctuary).toBe(2);
    expect(game.refusal('levelUp', { power: 'long-sight' })).toMatch(/cannot be raised/);
  });

  it('takes no power past level 4', () => {
    const game = owed({ powers: { gunnery: 4, plating: 3 } });
    expect(game.refusal('levelUp', { power: 'gunnery' })).toMatch(/cannot be raised/);
    expect(levelUp(game, 'plating').view.player.powers.plating).toBe(4);
  });

  it('is paid for a killing shot too, before the round is complete', () => {
    const game = duel({ madness: 4 }).roll('tentacle').win();
    expect(game.phase).toBe('levelUp');
    expect(levelUp(game).phase).toBe('roundComplete');
  });
});
