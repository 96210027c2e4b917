// What can be read from a series of bot Descents.
import { BUILD_IDS, RELICS, type BuildId } from '@shared/content/descent/relics';
import type { FightRecord } from '@shared/descentRun';
import { sum } from '@shared/math';
import type { DescentTrial } from './trial';

type Trials = readonly DescentTrial[];

export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** Of the mean. */
export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(
    mean(values.map((value) => (value - centre) * (value - centre))) / Math.max(1, values.length - 1),
  );
}

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  mean(items.map((item) => Number(test(item))));

export const winRate = (trials: Trials): number => shareOf(trials, ({ won }) => won);
export const winnersOf = (trials: Trials): Trials => trials.filter(({ won }) => won);
export const lossesOf = (trials: Trials): Trials => trials.filter(({ won }) => !won);

export const fightsOf = (trials: Trials, test: (fight: FightRecord) => boolean = () => true): FightRecord[] =>
  trials.flatMap(({ fights }) => fights.filter(test));

export const encounterOf = (enemies: readonly string[]): string => enemies.join(' + ');

/** Each place's share of the losses, largest first. */
export function deadliest(trials: Trials): [string, number][] {
  const places = lossesOf(trials).map(({ lostAt }) => encounterOf(lostAt) || 'the road');
  return [...new Set(places)]
    .map((place): [string, number] => [place, shareOf(places, (each) => each === place)])
    .sort((a, b) => b[1] - a[1]);
}

export const madnessAfter = (trials: Trials, act: number): number =>
  median(
    fightsOf(trials, (fight) => fight.kind === 'boss' && fight.act === act).map(({ madness }) => madness),
  );

/** The share of one winner's relics that another also holds, over every pair. */
export function sharedRelics(winners: Trials): number {
  const sets = winners.map(({ relics }) => relics.map(({ id }) => id));
  return mean(
    sets.flatMap((a) => sets.filter((b) => b !== a).map((b) => shareOf(a, (id) => b.includes(id)))),
  );
}

/** The build of which it holds more relics than of any other; null on a tie. */
export function leadingBuild({ relics }: DescentTrial): BuildId | null {
  const counts = BUILD_IDS.map((build) => relics.filter(({ id }) => RELICS[id].build === build).length);
  const [leader = null, rival] = BUILD_IDS.filter((_, place) => counts[place] === Math.max(...counts));
  return rival ? null : leader;
}
