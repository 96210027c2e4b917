import { TICKS_PER_SECOND } from '@shared/content/field';
import { describe, expect, it } from 'vitest';
import { runStateSchema } from '..';
import { AWAY, block, crack, duel, HOME, MIDFIELD, shop } from '../testing/scenes';

const FRAIL = { health: 1 };
const STRAIGHT_UP = { angle: 90, power: 30 };

describe('the end of a run', () => {
  it('names a shell', () => {
    expect(duel({ tank: FRAIL }).enemyHits().result).toMatchObject({ cause: 'shell', mutual: false });
  });

  it('names the player’s own weapon', () => {
    expect(duel({ tank: FRAIL }).fire('basic', STRAIGHT_UP).result.cause).toBe('own-weapon');
  });

  it('names a rupture', () => {
    const cracks = [crack('rose', HOME, { cells: 8, heading: 'right' })];
    expect(duel({ tank: FRAIL, cracks }).enemyFiresAt(HOME + 224).result.cause).toBe('rupture');
  });

  it('names a fall', () => {
    const game = duel({ tank: FRAIL, ground: block(HOME - 20, HOME + 20, 200), stock: { excavator: 1 } });
    game.fire('excavator', STRAIGHT_UP);
    expect(game.result.cause).toBe('fall');
  });

  it('is Mutual Destruction when one blast takes both tanks', () => {
    const game = duel({ tank: FRAIL, enemy: { ...FRAIL, x: HOME + 100 }, stock: { nuke: 1 } });
    expect(game.hit('nuke').result).toMatchObject({
      mutual: true,
      longestWinStreak: 0,
      stats: { roundsSurvived: 1, enemiesDestroyed: 1 },
    });
    expect(game.seen('roundWon')).toEqual([]);
  });

  it('is Mutual Destruction when the killing shot’s roll is fatal', () => {
    const game = duel({ madness: 20, enemy: FRAIL }).roll('tentacle').hit();
    expect(game.result).toMatchObject({ cause: 'madness', mutual: true });
  });

  it('is Mutual Destruction when overload’s madness and its rupture take one tank each', () => {
    const game = duel({ madness: 20, pressure: 1, enemy: FRAIL, cracks: [crack('rose', AWAY)] });
    expect(game.miss().result).toMatchObject({ cause: 'madness', mutual: true });
  });

  it('lets the killing blow be seen first', () => {
    const game = duel({ tank: FRAIL }).enemyHits();
    expect(game.tick(TICKS_PER_SECOND / 2).phase).toBe('finale');
  });

  it('is final', () => {
    const game = shop().send('abandon');
    for (const type of ['startRound', 'continue', 'abandon'])
      expect(game.refusal(type)).toBe('The run is over.');
  });
});

describe('a win', () => {
  it('comes of an enemy that dies by its own shot', () => {
    const game = duel({ enemy: FRAIL }).enemyFiresAt(AWAY - 40);
    expect([game.wait().phase, game.player.stats.enemiesDestroyed]).toEqual(['roundComplete', 1]);
  });

  it('comes of an enemy that dies by overload', () => {
    const game = duel({ enemy: FRAIL, pressure: 1, cracks: [crack('rose', AWAY)] }).miss();
    expect([game.wait().phase, game.player.stats.enemiesDestroyed]).toEqual(['roundComplete', 1]);
  });

  it('spares the player that turn’s whisper and overload', () => {
    const game = duel({ madness: 20, pressure: 1, cracks: [crack('rose', HOME)] }).win();
    expect([game.phase, game.player.madness]).toEqual(['roundComplete', 20]);
  });
});

describe('abandoning a run', () => {
  it('ends it at the highest round reached', () => {
    const game = duel({ round: 5 }).win().send('continue').send('abandon');
    expect(game.result).toMatchObject({
      cause: 'abandoned',
      finalDifficulty: 'medium',
      stats: { roundsSurvived: 5 },
    });
  });

  it('does not take back a shell in the air', () => {
    const game = duel();
    game.launch('basic', game.aimAt(MIDFIELD)).tick(5).send('abandon');
    expect(game.result).toMatchObject({ cause: 'abandoned', stats: { shotsFired: 1, shotsHit: 0 } });
  });

  it('counts the kill of a shell in the air, and tells the achievements of it', () => {
    const game = duel({ enemy: FRAIL });
    game.launch('basic', game.aimAt(game.enemy)).tick(5).send('abandon');
    expect(game.result.stats.enemiesDestroyed).toBe(1);
    expect(game.seen('tankDestroyed')).toMatchObject([{ tank: 1 }]);
  });

  it('does not hide a fatal roll', () => {
    const game = duel({ madness: 20 }).roll('tentacle').launch('basic', STRAIGHT_UP);
    expect(game.send('abandon').result.cause).toBe('madness');
  });

  it('leaves a sound result when both tanks have just been destroyed', () => {
    const game = duel({ tank: FRAIL, enemy: { ...FRAIL, x: HOME + 100 }, stock: { nuke: 1 } });
    game.launch('nuke', game.aimAt(game.enemy)).runUntil(() => game.tank.health === 0);
    expect(game.send('abandon').result).toMatchObject({ mutual: true, longestWinStreak: 0 });
    expect(runStateSchema.safeParse(game.state).error).toBeUndefined();
  });
});
