import { DICE, NERVE, SUCCESS } from '@shared/content/madness';
import { TIERS } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import { createStream } from '../random';
import { armed, duel, MIDFIELD, opened } from '../testing/scenes';
import { rollDice } from './dice';

const kinds = (game) => game.view.phase.roll.dice.map(({ kind }) => kind);
const faces = (game) => game.view.phase.roll.dice.map(({ face }) => face);

describe('the dice', () => {
  it.each([
    ['black', ['success', 'success', 'success-tentacle', 'tentacle', 'elder', 'blank']],
    ['green', ['success', 'success', 'success-elder', 'elder', 'blank', 'blank']],
  ])('a %s die shows each of its six sides equally often', (kind, sides) => {
    expect(DICE[kind]).toEqual(sides);
    const thrown = rollDice(kind, 6000, createStream('fair'));
    for (const side of sides) {
      const share = thrown.filter(({ face }) => face === side).length / thrown.length;
      expect(Math.abs(share - sides.filter((each) => each === side).length / 6)).toBeLessThan(0.025);
    }
  });

  it.each([1, 2, 3])('rolls %i black dice, and remembers the number', (black) => {
    const game = duel().send('roll', { black });
    expect(kinds(game)).toEqual(Array(black).fill('black'));
    expect(game.player.lastBlack).toBe(black);
  });

  it('always rolls the green dice too, and allows no black dice only once one is owned', () => {
    expect(duel({ madness: 8 }).refusal('roll', { black: 0 })).toMatch(/at least 1/);
    expect(kinds(duel({ madness: 9 }).send('roll', { black: 0 }))).toEqual(['green']);
    expect(kinds(duel({ madness: 16 }).send('roll', { black: 1 }))).toEqual(['black', 'green', 'green']);
  });

  it.each([0, 1, 2, 3])('%i successes add to damage and radius', (successes) => {
    const game = armed('missile').roll('blank', ...Array(successes).fill('success'));
    const { damage, radius } = WEAPONS.missile;
    expect(game.hit('missile').damageTo(game.enemy, 'shell')).toBe(
      Math.round(damage * (1 + SUCCESS.damage * successes)),
    );
    expect(game.seen('blast')[0].radius).toBeCloseTo(radius * (1 + SUCCESS.radius * successes));
  });

  it('lets only an elder sign choose the tint, and uses up the queued one either way', () => {
    const shot = { weapon: 'basic', angle: 45, power: 50, tint: 'lime' };
    expect(duel().roll('success').refusal('fire', shot)).toMatch(/elder sign/);
    const game = duel().roll('elder');
    game.player.tints = ['cyan', 'rose', 'amber'];
    expect(game.send('fire', shot).seen('fired')[0].tint).toBe('lime');
    expect(game.view.battle.tints).toEqual(['rose', 'amber', expect.any(String)]);
  });
});

describe('Nerve', () => {
  it('rerolls any one die for 1, as often as it can be paid', () => {
    const game = duel({ nerve: 2 }).roll('tentacle', 'blank').loadDice('elder', 'success');
    expect(faces(game.send('reroll', { die: 1 }))).toEqual(['tentacle', 'elder']);
    expect(faces(game.send('reroll', { die: 1 }))).toEqual(['tentacle', 'success']);
    expect(game.refusal('reroll', { die: 0 })).toBe('No Nerve left.');
  });

  it('rerolls a green die as a green die', () => {
    const game = duel({ madness: 9, nerve: 1 }).send('roll', { black: 0 });
    expect(kinds(game.send('reroll', { die: 0 }))).toEqual(['green']);
  });

  it('is topped up at the start of a round, and never lowered', () => {
    expect(opened({ nerve: 0 }).player.nerve).toBe(NERVE.perRound);
    expect(opened({ nerve: NERVE.cap }).player.nerve).toBe(NERVE.cap);
  });

  it.each([
    [['success', 'blank', 'tentacle'], 2],
    [['success-tentacle', 'blank'], 0],
    [['elder', 'blank'], 1],
    [['success'], null],
  ])('names the worst die of %j', (shown, worst) => {
    expect(duel().roll(...shown).view.phase.roll.worstDie).toBe(worst);
  });
});

describe('the enemy’s roll', () => {
  it.each([
    [1, 'easy'],
    [3, 'medium'],
    [6, 'hard'],
    [10, 'hard+'],
  ])('in round %i has the black dice of %s', (round, tier) => {
    const [{ roller, dice }] = duel({ round }).enemyHits('blank').seen('diceRolled');
    expect([roller, dice.map(({ kind }) => kind)]).toEqual(['enemy', Array(TIERS[tier].dice).fill('black')]);
  });

  it('does not follow a miss, or a killing blow', () => {
    expect(duel().enemyFiresAt(MIDFIELD).seen('diceRolled')).toEqual([]);
    const dying = duel({ tank: { health: 1 } });
    expect(dying.enemyHits('tentacle').seen('diceRolled')).toEqual([]);
  });

  it('follows a hit that only the shield took', () => {
    const game = duel({ nerve: 0, tank: { shield: 500 } }).enemyHits('tentacle', 'blank');
    expect([game.tank.health, game.player.madness]).toEqual([100, 2]);
  });

  it('counts only tentacles, and asks nothing when none shows', () => {
    const game = duel({ nerve: 1 }).enemyHits('success', 'elder');
    expect([game.phase, game.player.madness]).toEqual(['growth', 1]);
  });

  it('waits for a player with Nerve to reroll or accept a tentacle', () => {
    const game = duel({ nerve: 1 }).enemyHits('success-tentacle', 'blank');
    expect(game.view.phase).toMatchObject({ kind: 'enemyRoll', forecast: { certain: 2 } });
    expect(game.fork().send('acceptRoll').player).toMatchObject({ madness: 2, nerve: 1 });
    expect(game.loadDice('blank').send('reroll', { die: 0 }).player).toMatchObject({ madness: 1, nerve: 0 });
    expect(game.phase).toBe('growth');
  });

  it('pays a swirl at once, and can kill', () => {
    expect(duel({ madness: 4, nerve: 0 }).enemyHits('tentacle').phase).toBe('levelUp');
    expect(duel({ madness: 20, nerve: 0 }).enemyHits('tentacle').result.cause).toBe('madness');
  });
});
