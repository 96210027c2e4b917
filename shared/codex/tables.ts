// The content tables as text, for the Codex and docs/rules.md alike.
import { MAX_POWER_LEVEL, type PowerId } from '../content/powers';
import { roundRules, TIERS, type TierId } from '../content/rounds';
import { isUnlimited, WEAPONS, type WeaponId } from '../content/weapons';
import { t } from '../messages';
import { powerEffect } from '../words/powers';
import { damageText } from '../words/wares';
import type { Fact, Table } from './article';

const number = (value: number): string => t('figures.number', { value });

export const LEVELS = Array.from({ length: MAX_POWER_LEVEL }, (_, index) => index + 1);

/** A table with a row for each thing, and a column for each fact about it. */
export function tableOf<Thing>(things: readonly Thing[], factsOf: (thing: Thing) => Fact[]): Table {
  const rows = things.map(factsOf);
  return {
    head: rows[0]?.map(([name]) => name) ?? [],
    rows: rows.map((facts) => facts.map(([, value]) => value)),
  };
}

export const powerTable = (ids: readonly PowerId[]): Table =>
  tableOf(ids, (id) => [
    [t('codex.facts.power'), t(`powers.${id}.name`)],
    ...LEVELS.map((level): Fact => [t('codex.facts.level', { level }), powerEffect(id, level)]),
  ]);

export function tierFacts(id: TierId): Fact[] {
  const { angleError, powerError, windSense, dice } = TIERS[id];
  return [
    [t('codex.facts.angleError'), t('figures.degreesEitherWay', { value: angleError })],
    [t('codex.facts.powerError'), t('figures.eitherWay', { value: powerError })],
    [t('codex.facts.windSense'), t('figures.percent', { share: windSense })],
    [t('codex.facts.dice'), number(dice)],
  ];
}

export function weaponFacts(id: WeaponId): Fact[] {
  const { radius, price, pack } = WEAPONS[id];
  const round = firstEnemyRound(id);
  return [
    [t('codex.facts.damage'), damageText(WEAPONS[id])],
    [t('codex.facts.radius'), number(radius)],
    [
      t('codex.facts.price'),
      isUnlimited(WEAPONS[id]) ? t('codex.facts.free') : t('figures.money', { amount: price }),
    ],
    [t('codex.facts.shots'), isUnlimited(WEAPONS[id]) ? t('codex.facts.unlimited') : number(pack)],
    [t('codex.facts.inEnemyHands'), round ? t('codex.facts.fromRound', { round }) : t('codex.facts.never')],
  ];
}

/** Far enough to show the enemy's damage starting to climb. */
const ROUNDS = Array.from({ length: 15 }, (_, index) => index + 1);

export const roundTable = (): Table =>
  tableOf(ROUNDS, (round) => {
    const rules = roundRules(round);
    return [
      [t('codex.facts.round'), number(round)],
      [t('codex.facts.skill'), t(`tiers.${rules.tier}`)],
      [t('codex.facts.enemyHealth'), number(rules.enemyHealth)],
      [t('codex.facts.enemyDamage'), t('figures.percent', { share: rules.enemyForce })],
      [t('codex.facts.wind'), t('figures.eitherWay', { value: rules.windRange })],
      [t('codex.facts.hitReward'), t('figures.times', { value: rules.moneyMultiplier })],
      [t('codex.facts.victoryBonus'), t('figures.money', { amount: rules.victoryBonus })],
      [t('codex.facts.rank'), number(rules.rank)],
    ];
  });

/** The round in which the enemy first carries a weapon, if it ever does. */
export const firstEnemyRound = (id: WeaponId): number | undefined =>
  ROUNDS.find((round) => roundRules(round).enemyWeapons.includes(id));
