// The content tables as text, for the Codex and docs/rules.md alike.
import { MAX_POWER_LEVEL, POWERS, type PowerId } from '../powers';
import { roundRules, TIERS, type Tier } from '../rounds';
import { isUnlimited, WEAPONS, type WeaponId } from '../weapons';
import { money, percent, type Table } from './article';

export const LEVELS = Array.from({ length: MAX_POWER_LEVEL }, (_, index) => index + 1);

export const powerTable = (ids: readonly PowerId[]): Table => ({
  head: ['Power', ...LEVELS.map((level) => `Level ${level}`)],
  rows: ids.map((id) => [POWERS[id].name, ...LEVELS.map(POWERS[id].describe)]),
});

export const tierFacts = (tier: Tier): Record<string, string> => ({
  'Angle error': `±${tier.angleError}°`,
  'Power error': `±${tier.powerError}`,
  'Wind allowed for': percent(tier.windSense),
  'Dice on a hit': String(tier.dice),
});

export function weaponFacts(id: WeaponId, formatMoney = money): Record<string, string> {
  const { blasts, damage, radius, price, pack } = WEAPONS[id];
  return {
    Damage: blasts > 1 ? `${blasts} × ${damage}` : String(damage),
    Radius: String(radius),
    Price: isUnlimited(id) ? 'Free' : formatMoney(price),
    Shots: isUnlimited(id) ? 'Unlimited' : String(pack),
  };
}

/** Far enough to show the enemy's damage starting to climb. */
const ROUNDS_SHOWN = 15;

export function roundTable(formatMoney = money): Table {
  const rounds = Array.from({ length: ROUNDS_SHOWN }, (_, index) => roundRules(index + 1));
  return {
    head: ['Round', 'Tier', 'Enemy health', 'Enemy damage', 'Wind', 'Hit reward', 'Victory bonus', 'Rank'],
    rows: rounds.map((rules, index) => [
      String(index + 1),
      TIERS[rules.tier].name,
      String(rules.enemyHealth),
      percent(rules.enemyForce),
      `±${rules.windRange}`,
      `×${rules.moneyMultiplier}`,
      formatMoney(rules.victoryBonus),
      String(rules.rank),
    ]),
  };
}

/** The round in which the enemy first carries a weapon, if it ever does. */
export function firstEnemyRound(id: WeaponId): number | undefined {
  for (let round = 1; round <= ROUNDS_SHOWN; round++) {
    if (roundRules(round).enemyWeapons.includes(id)) return round;
  }
  return undefined;
}
