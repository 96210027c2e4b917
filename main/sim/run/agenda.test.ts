import { CLOCK } from '@shared/content/cracks';
import { DRIVE, WIND_SHIFT } from '@shared/content/field';
import { describe, expect, it } from 'vitest';
import { hashState } from '..';
import { AWAY, block, crack, duel, HOME, layCrack, MIDFIELD, TOUGH } from '../testing/scenes';

const UNDERFOOT = crack('rose', HOME);

describe('an exchange', () => {
  it('runs roll, aim, shot, the enemy’s turn, growth, and back to the roll', () => {
    const game = duel({ nerve: 0 });
    const phases = [game.phase, game.send('roll', { black: 1 }).phase];
    game.launch('basic', game.aimAt(MIDFIELD)).runUntil(() => {
      if (phases.at(-1) !== game.phase) phases.push(game.phase);
      return game.phase === 'roll';
    });
    expect(phases).toEqual(['roll', 'aim', 'shot', 'thinking', 'shot', 'growth', 'roll']);
  });

  it('settles a shot in order: seal, blast, rupture, dirt, falls, whisper, overload, level-up', () => {
    const cracks = [
      UNDERFOOT,
      crack('cyan', AWAY - 32, { depth: 8 }),
      crack('lime', AWAY, { cells: 7 }),
      crack('amber', MIDFIELD, { cells: 2 }),
    ];
    const game = duel({ madness: 3, pressure: 1, cracks, enemy: TOUGH }).fireAt(AWAY - 36);
    const order = [
      'sealed',
      'damaged',
      'cellBurst',
      'dirtFell',
      'tankLanded',
      'madnessChanged',
      'overloaded',
    ];
    const firsts = [...new Set(game.events.map(({ type }) => type))];
    expect(firsts.filter((type) => order.includes(type))).toEqual(order);
    expect(game.phase).toBe('levelUp');
  });

  it('costs the same time however long the shells fly, and thinking is free', () => {
    for (const power of [30, 100]) {
      const game = duel().fire('basic', { angle: 80, power }).nextTurn();
      expect(game.view.battle.pressure).toBeCloseTo(CLOCK.exchangeMs / CLOCK.roundMs);
      expect(hashState(game.fork().tick(600).state)).toBe(hashState(game.state));
    }
  });

  it('shifts the wind a little before each turn, within the round’s range', () => {
    const game = duel({ wind: 5 });
    const winds = Array.from({ length: 30 }, () => {
      game.battle.clockMs = 0;
      return game.nextTurn().battle.wind;
    });
    const shifts = game.seen('windShifted').map(({ from, to }) => Math.abs(to - from));
    expect(Math.max(...shifts)).toBe(WIND_SHIFT);
    expect(Math.max(...winds.map(Math.abs))).toBeLessThanOrEqual(5);
  });
});

describe('a whisper', () => {
  it('costs 1 madness, however many cracks are in reach', () => {
    const game = duel({ cracks: [UNDERFOOT, crack('lime', HOME + 32), crack('amber', HOME - 32)] }).miss();
    expect(game.seen('madnessChanged')).toMatchObject([{ from: 1, to: 2, cause: 'whisper' }]);
  });

  it('is marked on the whole crack, and on no other', () => {
    const game = duel({ cracks: [crack('rose', HOME, { cells: 6 }), crack('lime', MIDFIELD)] });
    const marked = Object.values(game.view.battle.cracks).filter(({ whispering }) => whispering);
    expect(marked.map(({ color }) => color)).toEqual(Array(6).fill('rose'));
  });

  it('is answered by driving away, or by a seal', () => {
    expect(
      duel({ cracks: [UNDERFOOT], tank: { fuel: 200 } })
        .drive(-200)
        .miss().player.madness,
    ).toBe(1);
    expect(duel({ cracks: [UNDERFOOT], tint: 'rose' }).fireAt(HOME + 36).player.madness).toBe(1);
  });

  it('always leaves one turn to answer it', () => {
    const game = duel();
    layCrack(game.battle, UNDERFOOT, game.state.streams.growth);
    expect(game.miss().player.madness).toBe(1);
    expect(game.nextTurn().miss().player.madness).toBe(2);
  });

  it('does not pass from a sealed crack to one planted in its place', () => {
    const cracks = [crack('cyan', HOME + 32, { cells: 3 })];
    const game = duel({ cracks, stock: { 'fault-seed': 1 } }).fireAt(HOME + 40, 'fault-seed');
    expect([game.report.cracksSealed, game.cracks, game.player.madness]).toEqual([1, 1, 1]);
  });
});

describe('overload', () => {
  const cracks = [crack('rose', 600, { cells: 2 }), crack('lime', MIDFIELD, { cells: 3 })];

  it('ends each turn at full pressure with 1 madness and the largest crack rupturing', () => {
    const game = duel({ pressure: 1, cracks }).miss();
    expect(game.seen('ruptured')).toMatchObject([{ color: 'lime' }]);
    expect([game.player.madness, game.cracks, game.phase]).toEqual([2, 1, 'thinking']);
  });

  it('waits for full pressure', () => {
    expect(duel({ pressure: 0.99, cracks }).miss().player.madness).toBe(1);
  });

  it('is no one’s shot, and pays nothing', () => {
    const game = duel({ pressure: 1, cracks: [crack('rose', AWAY)] }).miss();
    expect(game.enemy.health).toBeLessThan(100);
    expect(game.player.stats).toMatchObject({ shotsFired: 1, shotsHit: 0, moneyEarned: 0 });
  });

  it('ends a round in which no one ever hits', () => {
    const game = duel({ madness: 17 });
    while (game.miss().phase !== 'finale') {
      if (game.phase === 'levelUp') game.send('levelUp', { power: 'plating' });
      expect(game.nextTurn().battle.exchange).toBeLessThan(CLOCK.roundMs / CLOCK.exchangeMs + 6);
    }
    expect(game.result.cause).toBe('madness');
  });
});

describe('driving', () => {
  it('goes as far as the round’s fuel, which a new turn does not refill', () => {
    const game = duel().drive(DRIVE.perRound).nextTurn().roll('blank');
    expect(game.tank.x).toBe(HOME + DRIVE.perRound);
    expect(game.refusal('drive', { direction: -1 })).toBe('Out of fuel.');
  });

  it.each([
    ['a cliff', { ground: block(HOME + 10, 600, 100) }, /steep/],
    ['a pit', { ground: block(HOME - 7, 600, -100) }, /drop/],
    ['the enemy', { enemy: { x: HOME + 85 } }, /Another tank/],
    ['the edge', { tank: { x: 1572 } }, /edge/],
  ])('stops at %s', (_, options, reason) => {
    expect(duel(options).roll('blank').refusal('drive', { direction: 1 })).toMatch(reason);
  });

  it('follows the ground', () => {
    const game = duel({ ground: block(HOME + 20, 600, 10) }).drive(40);
    expect(game.view.battle.tanks[0].y).toBe(game.groundAt(HOME + 40));
  });
});
