// Bot Descents, set out for a person to read.
import { ACT_IDS } from '@shared/content/descent/route';
import { percent, table } from '../report';
import {
  encounterOf,
  fightsOf,
  lossesOf,
  madnessAfter,
  mean,
  median,
  shareOf,
  winnersOf,
  winRate,
} from './figures';
import { labelOf, type DescentTrial, type Expedition } from './trial';

export const ACTS = ACT_IDS.map((_, index) => index + 1);

export interface DescentSeries {
  expedition: Expedition;
  trials: readonly DescentTrial[];
}

export function seriesTable(all: readonly DescentSeries[]): string {
  const rows = all.map(({ expedition, trials }) => {
    const [losses, winners] = [lossesOf(trials), winnersOf(trials)];
    return [
      labelOf(expedition),
      percent(winRate(trials)),
      ACTS.map((act) => percent(shareOf(losses, (loss) => loss.act === act))).join(', '),
      percent(shareOf(losses, ({ cause }) => cause === 'madness')),
      ACTS.map((act) => madnessAfter(winners, act)).join(', '),
      median(winners.map(({ relics }) => relics.length)),
      `${mean(trials.map(({ cpuSeconds }) => cpuSeconds)).toFixed(2)} s`,
    ];
  });
  return table(
    ['Bot', 'Wins', 'Losses by act', 'To madness', "Winners' madness", 'Relics', 'A run takes'],
    rows,
  );
}

export function encountersTable(trials: readonly DescentTrial[]): string {
  const fights = fightsOf(trials);
  const keyOf = ({ act, kind, enemies }: (typeof fights)[number]): string =>
    `${act} ${kind}: ${encounterOf(enemies)}`;
  const rows = [...new Set(fights.map(keyOf))].sort().map((key) => {
    const met = fights.filter((fight) => keyOf(fight) === key);
    return [
      key,
      met.length,
      median(met.map(({ exchanges }) => exchanges)),
      mean(met.map(({ hullLost }) => hullLost)).toFixed(1),
      percent(shareOf(met, ({ won }) => !won)),
    ];
  });
  return table(['Encounter', 'Met', 'Exchanges', 'Hull lost', 'Not won'], rows);
}
