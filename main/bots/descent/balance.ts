// The Descent's balance targets, and how near the bots come to each.
import { COMMANDER_IDS } from '@shared/content/commanders';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { BUILD_IDS } from '@shared/content/descent/relics';
import { sum } from '@shared/math';
import { percent, table } from '../report';
import type { OnProgress } from '../series';
import * as read from './figures';
import { ACTS, encountersTable, seriesTable, type DescentSeries } from './report';
import { descendAll, type DescentTrial, type Expedition } from './trial';

type Check = [figure: string, target: string, measured: string, isMet: boolean];

const MADNESS_AFTER = [
  [6, 10],
  [11, 15],
  [16, 19],
] as const;

function within(
  figure: string,
  value: number,
  low: number,
  high: number,
  show: (value: number) => string,
): Check {
  const bounded = high === Infinity ? `≥ ${show(low)}` : `${show(low)}–${show(high)}`;
  return [figure, low === 0 ? `≤ ${show(high)}` : bounded, show(value), value >= low && value <= high];
}
const share = (figure: string, value: number, low: number, high = Infinity): Check =>
  within(figure, value, low, high, percent);
const amount = (figure: string, value: number, low: number, high = Infinity): Check =>
  within(figure, value, low, high, (each) => String(Math.round(each * 100) / 100));

function regularChecks(regular: readonly DescentTrial[]): Check[] {
  const losses = read.lossesOf(regular);
  const [place = '', deaths = 0] = read.deadliest(regular)[0] ?? [];
  const exchanges = (kind: string): number =>
    read.median(read.fightsOf(regular, (fight) => fight.kind === kind).map((fight) => fight.exchanges));
  return [
    ...ACTS.map((act) =>
      share(
        `Regular's losses in act ${act}`,
        read.shareOf(losses, (loss) => loss.act === act),
        0.15,
      ),
    ),
    share(
      "Regular's losses to madness",
      read.shareOf(losses, ({ cause }) => cause === 'madness'),
      0.2,
      0.5,
    ),
    share(`Regular's losses at the deadliest encounter (${place})`, deaths, 0, 0.25),
    amount('Median exchanges in a fight, regular', exchanges('fight'), 3, 5),
    amount('Median exchanges with a boss, regular', exchanges('boss'), 6, 10),
  ];
}

/** `winners` are of every commander, since each starts in a build of its own. */
function expertChecks(expert: readonly DescentTrial[], winners: readonly DescentTrial[]): Check[] {
  const early = read.fightsOf(expert, ({ act, kind }) => act === 1 && kind === 'fight');
  const late = read.fightsOf(winners, ({ act }) => act === ACTS.length);
  const blackShare = sum(late.map(({ blackRolls }) => blackRolls)) / sum(late.map(({ rolls }) => rolls));
  return [
    amount("Expert's hull lost in an act 1 fight", read.mean(early.map(({ hullLost }) => hullLost)), 5),
    ...MADNESS_AFTER.map(([low, high], index) =>
      amount(
        `Winning experts' median madness after act ${index + 1}`,
        read.madnessAfter(winners, index + 1),
        low,
        high,
      ),
    ),
    share('Their turns in act 3 with a black die', blackShare, 0.5),
    amount(
      'Relics that a winner holds, median',
      read.median(winners.map(({ relics }) => relics.length)),
      10,
      14,
    ),
    share('Relics that two winners share, as gunner', read.sharedRelics(read.winnersOf(expert)), 0, 0.3),
    ...BUILD_IDS.map((build) =>
      share(
        `Wins in which ${build} leads`,
        read.shareOf(winners, (trial) => read.leadingBuild(trial) === build),
        0.08,
      ),
    ),
    amount(
      "Seconds of processor time for an expert's win",
      read.mean(winners.map(({ cpuSeconds }) => cpuSeconds)),
      0,
      3,
    ),
  ];
}

export function descentBalance(seeds: readonly string[], onProgress?: OnProgress): string {
  const all: DescentSeries[] = [];
  function play(expedition: Expedition): readonly DescentTrial[] {
    const trials = descendAll(expedition, seeds, onProgress);
    all.push({ expedition, trials });
    return trials;
  }
  const wins = (expedition: Expedition): number => read.winRate(play(expedition));
  const novice = wins({ bot: 'novice' });
  const regular = play({ bot: 'regular' });
  const experts = COMMANDER_IDS.map((commander) => play({ bot: 'expert', commander }));
  const [expert = []] = experts;
  const [rate, rates] = [read.winRate(expert), experts.map(read.winRate)];
  const checks = [
    share('Wins, novice', novice, 0, 0.05),
    share('Wins, regular', read.winRate(regular), 0.15, 0.3),
    share('Wins, expert', rate, 0.5, 0.7),
    share('Wins, expert at the last Depth', wins({ bot: 'expert', depth: DEPTH_IDS.length }), 0.03, 0.15),
    share('Wins, novice on Gentle', wins({ bot: 'novice', gentle: true }), 0.25),
    share("Spread of commanders' wins, expert", Math.max(...rates) - Math.min(...rates), 0, 0.15),
    share('Wins, staller', wins({ bot: 'staller' }), 0, rate),
    share('Wins, expert with no relics', wins({ bot: 'expert', shuns: 'relic' }), 0, rate / 2),
    share('Wins, expert with no mods', wins({ bot: 'expert', shuns: 'mod' }), 0, 0.75 * rate),
    ...regularChecks(regular),
    ...expertChecks(expert, experts.flatMap(read.winnersOf)),
  ];
  const rows = checks.map(([figure, target, measured, isMet]) => [
    figure,
    target,
    measured,
    isMet ? 'met' : 'MISSED',
  ]);
  return [
    table(['Figure', 'Target', 'Measured', 'Verdict'], rows),
    seriesTable(all),
    encountersTable(regular),
  ].join('\n\n');
}
