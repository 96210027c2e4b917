// What ruleset 1 does differently, read from the rulesets themselves.
import { rulesetOf } from '@main/sim';
import type { Table } from '@shared/codex/article';
import { ITEM_IDS } from '@shared/content/items';
import { TIER_IDS } from '@shared/content/rounds';
import { WEAPON_IDS } from '@shared/content/weapons';
import { t } from '@shared/messages';
import { NEWEST_RULES } from '@shared/content/modes';

type Ruleset = ReturnType<typeof rulesetOf>;
type Figure = [name: string, value: string];

const TABLED_ROUNDS = 15;

/** A figure for each leaf of a content row. */
function figuresOf(name: string, value: unknown): Figure[] {
  if (Array.isArray(value)) return [[name, value.join(', ')]];
  if (typeof value !== 'object' || value === null) return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => figuresOf(`${name} \`${key}\``, inner));
}

function allFigures({ pools, tuning, weapons, items, enemies, rounds }: Ruleset): Figure[] {
  const sold = <Id extends (typeof pools.wares)[number]>(ids: Id[]) =>
    ids.filter((id) => pools.wares.includes(id));
  const had = WEAPON_IDS.filter((id) => id === 'basic' || pools.wares.includes(id));
  return [
    ['Weapons', String(had.length)],
    ['Items', String(sold(ITEM_IDS).length)],
    ['Walls', pools.walls.map((id) => t(`walls.${id}.name`)).join(', ')],
    ['Landscapes', pools.landscapes.map((id) => t(`landscapes.${id}.name`)).join(', ')],
    ...figuresOf('Tuning', tuning),
    ...had.flatMap((id) => figuresOf(t(`weapons.${id}.name`), weapons[id])),
    ...sold(ITEM_IDS).flatMap((id) => figuresOf(t(`items.${id}.name`), items[id])),
    ...TIER_IDS.flatMap((id) => figuresOf(`${t(`tiers.${id}`)} enemy`, enemies[id])),
    ...Array.from({ length: TABLED_ROUNDS }, (_, index) => index + 1).flatMap((round) =>
      figuresOf(`Round ${round}`, rounds(round)),
    ),
  ];
}

export function olderRulesTable(): Table {
  const newest = new Map(allFigures(rulesetOf(NEWEST_RULES)));
  return {
    head: ['Figure', 'Version 1', `Version ${NEWEST_RULES}`],
    rows: allFigures(rulesetOf(1))
      .filter(([name, value]) => newest.get(name) !== value)
      .map(([name, value]) => [name, value, newest.get(name) ?? 'none']),
  };
}
