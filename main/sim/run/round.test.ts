import { cellCentre, CRACKS, GRID, WHISPER_REACH } from '@shared/content/cracks';
import { DRIVE, WALL_MODES } from '@shared/content/field';
import { roundRules } from '@shared/content/rounds';
import { distance } from '@shared/math';
import { describe, expect, it } from 'vitest';
import { createStream } from '../random';
import { duel, opened, seeds, shop } from '../testing/scenes';

const setting = ({ battle: { terrain, wind, walls, crackCells } }) => ({ terrain, wind, walls, crackCells });

describe('a run', () => {
  it('opens in the shop with $1,500, the Basic Shot, and every statistic at nothing', () => {
    const { phase, player, round, stats } = shop().view;
    expect([phase.kind, player.money, round.number, round.tier]).toEqual(['shop', 1500, 1, 'easy']);
    expect(player).toMatchObject({ weapons: [{ weapon: 'basic', ammo: null }], items: [] });
    expect(stats).toMatchObject({ shotsFired: 0, hitRate: 0, moneyEarned: 0, weaponsUsed: [] });
  });

  it('adds its starting bonus, which is not money earned', () => {
    const { player } = shop({ bonus: { money: 200, missiles: 1 } });
    expect([player.money, player.stock.missile, player.stats.moneyEarned]).toEqual([1700, 1, 0]);
  });

  it('carries money, ammunition, powers and madness on, and renews health, shield and fuel', () => {
    const tank = { health: 7, shield: 9, fuel: 0 };
    const game = duel({ madness: 7, powers: { plating: 2 }, stock: { roller: 2 }, tank }).win();
    const { money, stock, madness } = structuredClone(game.player);
    expect(game.view.phase).toMatchObject({ kind: 'roundComplete', next: { number: 2 } });
    expect(game.nextRound().player).toMatchObject({ money, stock, madness });
    expect(game.view.player.powers.plating).toBe(2);
    expect(game.tank).toMatchObject({ health: 100, shield: 0, fuel: DRIVE.perRound });
  });
});

describe('a round', () => {
  it.each([1, 4, 7, 10, 13])('number %i opens as it was announced, with the player to fire', (round) => {
    const brief = shop({ round }).view.round;
    const game = opened({ round });
    const { tier, enemyHealth, windRange } = roundRules(round);
    expect(brief).toMatchObject({ number: round, tier, enemyHealth, windRange, walls: game.battle.walls });
    expect([game.phase, game.tank.health, game.enemy.health]).toEqual(['roll', 100, enemyHealth]);
  });

  it('draws its wind from the whole of its range, and no further', () => {
    const winds = seeds(100).map((seed) => shop({ seed }).send('startRound').battle.wind);
    expect([Math.min(...winds), Math.max(...winds)]).toEqual([-5, 5]);
  });

  it('has open walls until round 4, and any mode from then on', () => {
    const modes = (round) => new Set(seeds(40).map((seed) => shop({ seed, round }).view.round.walls));
    expect([modes(3), modes(4)]).toEqual([new Set(['open']), new Set(WALL_MODES)]);
  });

  it('opens with single-cell roots: one near the enemy, none near the player', () => {
    for (const seed of seeds(30)) {
      const { battle, tank, enemy } = shop({ seed }).send('startRound');
      const nearest = (to) => Math.min(...battle.crackCells.map((cell) => distance(cellCentre(cell), to)));
      expect(battle.crackCells.map(({ isRoot }) => isRoot)).toEqual(Array(CRACKS.openingRoots).fill(true));
      expect(nearest(enemy)).toBeLessThan(WHISPER_REACH + 2 * GRID.cellSize);
      expect(nearest(tank)).toBeGreaterThanOrEqual(CRACKS.rootClearance);
    }
  });

  it.each([
    [1, 2, 0, 2],
    [2, 2, 2, 6],
    [2, 1, 0, 2],
  ])(
    'number %i of ruleset %i has the root under the enemy %i to %i cells down',
    (round, rules, least, most) => {
      for (const seed of seeds(30)) {
        const { battle } = shop({ seed, round, rules }).send('startRound');
        const root = cellCentre(battle.crackCells[0]);
        const depth = (root.y - battle.terrain.surface[root.x]) / GRID.cellSize;
        expect(depth).toBeGreaterThanOrEqual(least);
        expect(depth).toBeLessThanOrEqual(most);
      }
    },
  );

  it.each([1, 5, 30])('number %i spreads them to about its rank, at no cost in pressure', (round) => {
    const size = Math.min(roundRules(round).rank, CRACKS.mostOpeningCells);
    for (const seed of seeds(5)) {
      const { battle } = opened({ seed, round });
      expect(Math.abs(battle.crackCells.length - size)).toBeLessThan(size / 5);
      expect(battle.clockMs).toBe(0);
    }
  });

  it('brings new roots by the clock', () => {
    const game = opened();
    game.battle.crackCells = [];
    game.events = [];
    game.nextTurn().nextTurn();
    expect(game.seen('crackRooted')).toHaveLength(Math.floor(game.battle.clockMs / CRACKS.rootEveryMs));
  });
});

describe('a seed', () => {
  it('gives a round its ground, wind and cracks whatever was played before', () => {
    const played = duel({ commander: 'warden', madness: 9 }).nextTurn().nextTurn().win().nextRound();
    expect(setting(played)).toEqual(setting(opened({ round: 2 })));
  });

  it('ignores letter case and outer spaces, and nothing else', () => {
    const typed = (seed) => setting(opened({ mode: 'seeded', seed }));
    expect(typed('  Neon Dune ')).toEqual(typed('neon dune'));
    expect(typed('neondune')).not.toEqual(typed('neon dune'));
    expect(setting(opened({ seed: 'neon dune' }))).toEqual(typed('neon dune'));
  });

  it('cannot be typed to reach a Daily run', () => {
    const seed = '2030-01-15';
    expect(setting(opened({ mode: 'daily', seed }))).not.toEqual(setting(opened({ mode: 'seeded', seed })));
  });

  it.each(['dice', 'tints', 'wind', 'growth', 'ai'])('keeps the %s stream apart from the rest', (name) => {
    const [plain, altered] = [duel(), duel()];
    altered.state.streams[name] = createStream('other');
    for (const game of [plain, altered]) {
      game
        .send('roll', { black: 3 })
        .miss()
        .runUntil(() => game.phase === 'shot');
      game.skipToGrowth();
      game.wait();
    }
    expect({ ...altered.state.streams, [name]: null }).toEqual({ ...plain.state.streams, [name]: null });
  });
});
