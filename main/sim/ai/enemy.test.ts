import { TICKS_PER_SECOND, WALL_MODES } from '@shared/content/field';
import { ENEMY_NUCLEAR, roundRules, TIERS } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import { distance, sum } from '@shared/math';
import { describe, expect, it } from 'vitest';
import { AWAY, block, crack, duel, HOME, LEVEL, opened, seeds, through, TOUGH } from '../testing/scenes';
import { foresee, gunnerOf } from './gunner';

const HARD_PLUS = 10;
const isNuclear = (weapon) => WEAPONS[weapon].family === 'nuclear';
const enemyShots = (game) => game.seen('fired').filter(({ tank }) => tank === 1);
const holding = (loaded, options) => {
  const game = duel({ round: HARD_PLUS, tank: TOUGH, nerve: 0, ...options });
  Object.assign(game.brain, { loaded, ring: isNuclear(loaded) ? { x: HOME, y: LEVEL } : null });
  return game;
};

/** Lets the enemy take turns at a player who neither answers nor dies, and notes what it showed before each. */
function endure(game, turns) {
  Object.assign(game.tank, TOUGH);
  return Array.from({ length: turns }, () => {
    Object.assign(game.player, { madness: 1, nerve: 0, swirlsReached: 6, swirlsPaid: 6 });
    game.battle.walls = 'open';
    game.enemy.health = game.enemy.maxHealth;
    const { intent } = game.view.battle.tanks[1];
    const { report } = game.enemyTurn();
    game.wait();
    return { intent, report };
  });
}

describe('the enemy’s aim', () => {
  it.each([1, 3, 6, 10])('in round %i strays from its plan by its tier’s error, and no more', (round) => {
    const tier = TIERS[roundRules(round).tier];
    const errors = seeds(16).map((seed) => {
      const game = holding('basic', { seed, round }).miss();
      let plan;
      game.runUntil(() => {
        plan = game.state.phase.best?.aim ?? plan;
        return game.phase === 'shot';
      });
      const { angle, power } = game.enemy.aim;
      return [Math.abs(angle - plan.angle) / tier.angleError, Math.abs(power - plan.power) / tier.powerError];
    });
    for (const axis of [0, 1]) {
      const worst = Math.max(...errors.map((error) => error[axis]));
      expect(worst).toBeGreaterThan(0.5);
      expect(worst).toBeLessThanOrEqual(1);
    }
  });

  it('solves the real physics: Hard+ allows for the wind, and Easy ignores it', () => {
    const plan = (round, wind) => {
      const game = holding('basic', { round, wind }).miss().tick(12);
      return game.state.phase.best.aim;
    };
    expect(plan(1, 5)).toEqual(plan(1, -5));
    expect(plan(HARD_PLUS, 12)).not.toEqual(plan(HARD_PLUS, -12));
  });

  it('is as good after Hard+’s shortest thought as after its longest, where only the last elevation serves', () => {
    const shotAfter = (ms) => {
      const game = holding('basic', {
        ground: block(AWAY - 110, AWAY - 70, 420),
        tank: { x: AWAY - 260 },
      }).miss();
      game.state.phase.delayTicks = (ms * TICKS_PER_SECOND) / 1000;
      return game.runUntil(() => game.phase === 'shot').enemy.aim;
    };
    const { min, max } = TIERS['hard+'].thinkingMs;
    expect(shotAfter(min)).toEqual(shotAfter(max));
  });

  it('takes Hard+ 300 to 600 ms', () => {
    const delays = seeds(30).map((seed) => {
      const game = holding('basic', { seed }).miss();
      const start = game.state.tick;
      return ((game.runUntil(() => game.phase === 'shot').state.tick - start) * 1000) / TICKS_PER_SECOND;
    });
    expect(delays.filter((ms) => ms < 300 || ms > 600)).toEqual([]);
    expect(Math.max(...delays) - Math.min(...delays)).toBeGreaterThan(200);
  });

  it.each([6, HARD_PLUS])('in round %i lobs over a tall hill', (round) => {
    const ground = through([AWAY - 330, 0], [AWAY - 200, 220], [AWAY - 110, 220], [AWAY - 60, 0]);
    for (const seed of seeds(6)) {
      const game = holding('basic', { seed, round, ground }).enemyTurn();
      expect(game.seen('blast')[0].at.x).toBeLessThan(AWAY - 330);
    }
  });
});

describe('the enemy’s weapons', () => {
  it.each([1, 3, 5, 7, 9, 10])('in round %i come from the pool, and are shown a turn ahead', (round) => {
    const turns = seeds(4).flatMap((seed) => endure(duel({ seed, round }), 4));
    const fired = turns.map(({ report }) => report.weapon);
    expect(fired).toEqual(turns.map(({ intent }) => intent.weapon));
    expect(roundRules(round).enemyWeapons).toEqual(expect.arrayContaining(fired));
    expect(new Set(fired).size > 1).toBe(round > 1);
  });

  it('include few nuclear ones, each with a ring', () => {
    const rounds = seeds(4).map((seed) => endure(duel({ seed, round: HARD_PLUS }), 7));
    const nukes = rounds.map((turns) => turns.filter(({ report }) => isNuclear(report.weapon)).length);
    expect(Math.max(...nukes)).toBe(ENEMY_NUCLEAR.perRound);
    for (const { intent } of rounds.flat()) expect(intent.ring !== null).toBe(isNuclear(intent.weapon));
  });

  it('land a nuke on its ring, which does not follow the player', () => {
    const game = holding('nuke', { wind: 12, stock: { teleport: 1 } })
      .use('teleport')
      .enemyTurn();
    expect(distance(game.seen('blast')[0].at, { x: HOME, y: LEVEL })).toBeLessThan(5);
    expect(game.damageTo(game.tank, 'shell')).toBe(0);
  });

  it('have a weaker Nuke than the player’s', () => {
    const game = holding('nuke').enemyFiresAt({ x: HOME, y: LEVEL }, 'nuke');
    expect(game.damageTo(game.tank, 'shell')).toBe(
      Math.round(WEAPONS.nuke.enemyDamage * roundRules(HARD_PLUS).enemyForce),
    );
    expect(WEAPONS.nuke.enemyDamage).toBeLessThan(WEAPONS.nuke.damage);
  });

  it('hit harder in late rounds', () => {
    const game = duel({ round: 23 }).enemyHits();
    expect(game.damageTo(game.tank, 'shell')).toBe(
      Math.round(WEAPONS.basic.damage * roundRules(23).enemyForce),
    );
  });
});

describe('the enemy’s care for itself', () => {
  it.each([1, 9, HARD_PLUS])('in round %i digs out when buried with a nuke, unharmed', (round) => {
    const ground = block(AWAY - 70, AWAY + 70, 90);
    const game = holding('nuke', { round, ground, enemy: { y: LEVEL, health: 1 } });
    game.enemy.maxHealth = 1;
    const turns = endure(game, 6);
    expect(sum(turns.map(({ report }) => report.selfDamage))).toBe(0);
    expect(enemyShots(game)[0].weapon).toBe('basic');
    expect(game.seen('blast').some(({ owner, at }) => owner === 1 && at.x < AWAY - 200)).toBe(true);
  });

  it('holds its nuke when the player is next to it', () => {
    const game = holding('nuke', { enemy: { x: HOME + 90, health: 30 } }).enemyTurn();
    expect(game.enemy.lostTo).toBeNull();
    expect(enemyShots(game)[0].weapon).toBe('basic');
  });

  it.each([1, 5, 9, HARD_PLUS])('in round %i never kills itself, on its last point of health', (round) => {
    for (const seed of seeds(6))
      for (const walls of WALL_MODES) {
        const game = opened({ seed, round });
        // The player's throwaway shot must leave the field.
        game.battle.walls = 'open';
        game.miss();
        game.enemy.health = 1;
        game.battle.walls = walls;
        expect(game.enemyTurn().report).toMatchObject({ owner: 1, selfDamage: 0 });
      }
  });
});

describe('Hard+', () => {
  it('moves once the player has its range, as no lesser tier does', () => {
    const moved = (game) => game.enemyTurn().enemy.x !== AWAY;
    expect(moved(holding('basic').hit())).toBe(true);
    expect(moved(holding('basic').miss())).toBe(false);
    expect(moved(holding('basic', { round: 9 }).hit())).toBe(false);
  });

  it('aims off the player to rupture a crack that runs beneath them, as Hard does not', () => {
    const cracks = [0, 1].map((depth) =>
      crack('rose', HOME + 64, { cells: depth ? 5 : 1, depth, heading: 'left' }),
    );
    const plannedRupture = (round) => {
      const game = holding('basic', { round, cracks }).miss().tick(12);
      return foresee(gunnerOf(game.play, 1), 'basic', game.state.phase.best.aim).report.ruptureDamage;
    };
    expect(plannedRupture(9)).toBe(0);
    expect(plannedRupture(HARD_PLUS)).toBeGreaterThan(0);
  });

  it('loads a weapon for the ground: a roller for a valley, and a digger for a buried player', () => {
    const loaded = (options) => {
      const game = holding('basic', options);
      game.brain.used = { nuke: ENEMY_NUCLEAR.perRound, mirv: WEAPONS.mirv.pack };
      game.skipToGrowth();
      return game.wait().view.battle.tanks[1].intent.weapon;
    };
    const valley = through([HOME - 200, 110], [HOME - 30, 0], [HOME + 30, 0], [HOME + 200, 110]);
    expect(loaded({ ground: valley })).toBe('roller');
    expect(loaded({ ground: block(HOME - 200, HOME + 200, 100), tank: { y: LEVEL } })).toBe('digger');
  });
});
