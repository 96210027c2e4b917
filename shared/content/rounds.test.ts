import { describe, expect, it } from 'vitest';
import { t } from '../messages';
import { hitReward, roundRules, STARTING_MONEY, TIERS } from './rounds';
import { WEAPONS } from './weapons';

const ALL = ['basic', 'missile', 'roller', 'digger', 'mirv', 'mini-nuke', 'nuke'];

describe('the survival tables', () => {
  it.each([
    [1, 'Easy', 100, 5, ['basic']],
    [2, 'Easy', 100, 5, ['basic']],
    [3, 'Medium', 100, 5, ['basic', 'missile']],
    [4, 'Medium', 120, 8, ['basic', 'missile']],
    [5, 'Medium', 120, 8, ['basic', 'missile', 'roller']],
    [6, 'Hard', 120, 8, ['basic', 'missile', 'roller']],
    [7, 'Hard', 140, 10, ['basic', 'missile', 'roller', 'digger']],
    [8, 'Hard', 140, 10, ['basic', 'missile', 'roller', 'digger']],
    [9, 'Hard', 140, 10, ALL],
    [10, 'Hard+', 160, 12, ALL],
    [12, 'Hard+', 160, 12, ALL],
    [13, 'Hard+', 180, 12, ALL],
    [99, 'Hard+', 180, 12, ALL],
  ])(
    'round %i is %s, with %i health and wind of ±%i',
    (round, tier, enemyHealth, windRange, enemyWeapons) => {
      expect(roundRules(round)).toMatchObject({ enemyHealth, windRange, enemyWeapons });
      expect(t(`tiers.${roundRules(round).tier}`)).toBe(tier);
    },
  );

  it.each([
    [[1, 2], 1.0, 150, 500],
    [[3, 4], 1.1, 165, 600],
    [[5, 6], 1.2, 180, 700],
    [[7, 8], 1.3, 195, 850],
    [[9, 10], 1.4, 210, 1000],
    [[11, 99], 1.5, 225, 1200],
  ])(
    'rounds %j pay ×%d: %i for a hit of 50, %i for the win',
    (rounds, moneyMultiplier, hit, victoryBonus) => {
      for (const round of rounds) {
        expect(roundRules(round)).toMatchObject({ moneyMultiplier, victoryBonus });
        expect(hitReward(50, roundRules(round).moneyMultiplier)).toBe(hit);
      }
    },
  );

  it('pays $50 and $2 a point of damage, to the nearest dollar', () => {
    expect([hitReward(1, 1), hitReward(1, 1.1), hitReward(3, 1.1)]).toEqual([52, 57, 62]);
  });

  it('starts with $1,500, and sells a Nuke for $8,000', () => {
    expect([STARTING_MONEY, WEAPONS.nuke.price]).toEqual([1500, 8000]);
  });

  it('gives Hard+ its near-perfect aim and its thinking delay', () => {
    expect(TIERS['hard+']).toMatchObject({
      angleError: 2,
      powerError: 3,
      windSense: 0.95,
      strategic: true,
      thinkingMs: { min: 300, max: 600 },
    });
  });

  it('has Easy ignore the wind, and each tier aim better than the last', () => {
    const tiers = Object.values(TIERS);
    expect(TIERS.easy.windSense).toBe(0);
    tiers.slice(1).forEach((tier, index) => {
      expect(tier.angleError).toBeLessThanOrEqual(tiers[index].angleError);
      expect(tier.powerError).toBeLessThanOrEqual(tiers[index].powerError);
      expect(tier.windSense).toBeGreaterThan(tiers[index].windSense);
    });
  });

  it('starts at threat rank 30, and raises enemy damage only from round 14', () => {
    expect(roundRules(1).rank).toBe(30);
    expect(roundRules(2).rank).toBeGreaterThan(30);
    expect(roundRules(13).enemyForce).toBe(roundRules(1).enemyForce);
    expect(roundRules(14).enemyForce).toBeGreaterThan(roundRules(13).enemyForce);
    expect(roundRules(15).enemyForce).toBeGreaterThan(roundRules(14).enemyForce);
  });
});
