// How much of the arsenal a series of runs uses.
import type { WareId } from '@shared/commands';
import { sum } from '@shared/math';
import type { Ruleset } from '../../sim/model/ruleset';
import { itemsOnSale, weaponsOnSale } from '../../sim/model/ruleset';
import { percent, table } from '../report';
import type { Trial } from '../trial';

/** `runs` is the share of runs that used it, and `uses` its share of all uses of its kind. */
type Shares = { ware: WareId; runs: number; uses: number }[];

export interface Usage {
  weapons: Shares;
  items: Shares;
}

function sharesOf(wares: readonly WareId[], tallies: Partial<Record<WareId, number>>[]): Shares {
  const countsOf = (ware: WareId): number[] => tallies.map((tally) => tally[ware] ?? 0);
  const total = sum(wares.flatMap(countsOf));
  return wares
    .map((ware) => ({
      ware,
      runs: countsOf(ware).filter((count) => count > 0).length / tallies.length,
      uses: sum(countsOf(ware)) / Math.max(1, total),
    }))
    .sort((a, b) => b.runs - a.runs);
}

export const usageOf = (rules: Ruleset, trials: readonly Trial[]): Usage => ({
  weapons: sharesOf(
    weaponsOnSale(rules),
    trials.map(({ result }) => result.ledger?.fired ?? {}),
  ),
  items: sharesOf(
    itemsOnSale(rules),
    trials.map(({ result }) => result.ledger?.used ?? {}),
  ),
});

export const usageTable = (usage: Usage): string =>
  table(
    ['Kind', "Share of the expert's runs that use each"],
    (['weapons', 'items'] as const).map((kind) => [
      kind,
      usage[kind].map(({ ware, runs }) => `${ware} ${percent(runs)}`).join(', '),
    ]),
  );
