// The targets of Versus, and how near the bots come to each.
import { PRESET_IDS, PRESETS } from '@shared/content/versus';
import { percent, table } from '../report';
import type { OnProgress } from '../series';
import { comebackShare, medianTurns, winShare } from './figures';
import type { MatchBot } from './levels';
import { playMatches, type MatchTrial } from './trial';

type Check = [figure: string, target: string, measured: string, isMet: boolean];

const LEAST = { edge: 0.7, comeback: 0.2 };
const MOST_TURNS = 30;
const SEAT_COUNTS = [2, 3, 8];
/** For each preset and number of seats. */
const SAMPLE = 5;

const alike = (bot: MatchBot, count: number): MatchBot[] => Array<MatchBot>(count).fill(bot);

function fairness(trials: readonly MatchTrial[], seats: number, slack: number): Check {
  const shares = Array.from({ length: seats }, (_, seat) => winShare(trials, seat));
  const [low, high] = [(1 - slack) / seats, (1 + slack) / seats];
  return [
    `Wins of each of ${seats} regulars`,
    `${percent(low)}–${percent(high)}`,
    shares.map(percent).join(', '),
    shares.every((share) => share >= low && share <= high),
  ];
}

const atLeast = (figure: string, share: number, least: number): Check => [
  figure,
  `≥ ${percent(least)}`,
  percent(share),
  share >= least,
];

export function versusBalance(seeds: readonly string[], onProgress?: OnProgress): string {
  const play = (bots: readonly MatchBot[]): MatchTrial[] =>
    playMatches({ bots, options: PRESETS.standard }, seeds, onProgress);
  const edge = (better: MatchBot, worse: MatchBot): Check =>
    atLeast(`Duels that ${better} wins against ${worse}`, winShare(play([better, worse]), 0), LEAST.edge);
  const [duels, fours] = [play(alike('regular', 2)), play(alike('regular', 4))];
  const checks: Check[] = [
    fairness(duels, 2, 1 / 5),
    fairness(fours, 4, 1 / 3),
    edge('expert', 'regular'),
    edge('regular', 'novice'),
    atLeast('Duels of regulars won by the loser of round 1', comebackShare(duels), LEAST.comeback),
    [
      'Turns in the median round of four regulars',
      `≤ ${MOST_TURNS}`,
      String(medianTurns(fours)),
      medianTurns(fours) <= MOST_TURNS,
    ],
  ];
  const lengths = PRESET_IDS.map((preset) => [
    preset,
    ...SEAT_COUNTS.map((count) =>
      medianTurns(
        playMatches(
          { bots: alike('regular', count), options: PRESETS[preset] },
          seeds.slice(0, SAMPLE),
          onProgress,
        ),
      ),
    ),
  ]);
  return [
    table(
      ['Figure', 'Target', 'Measured', 'Verdict'],
      checks.map(([figure, target, measured, isMet]) => [figure, target, measured, isMet ? 'met' : 'MISSED']),
    ),
    table(['Turns in the median round', ...SEAT_COUNTS.map((count) => `${count} seats`)], lengths),
  ].join('\n\n');
}
