// The balance targets, and how near the bots come to each.
import { COMMANDER_IDS } from '@shared/content/commanders';
import { maxBy } from '@shared/math';
import { rulesetOf } from '../../sim';
import { longestDecisionMs } from './decisionTime';
import { bestRememberedShot } from './rememberedShot';
import { usageOf, usageTable, type Usage } from './usage';
import { BOT_NAMES, type BotName } from '../player/personas';
import { percent, seriesTable, speedOf, table } from '../report';
import { playSeries, type Course, type OnProgress, type Series } from '../series';
import { summarise, type Summary } from '../summary';

type Check = [figure: string, target: string, measured: string | number, isMet: boolean];

const isWithin = (value: number, low: number, high: number): boolean => value >= low && value <= high;

const TIMED_RUNS = 20;

function checks(all: readonly Series[], decisionMs: number): Check[] {
  const summariesOf = (bot: BotName): Summary[] =>
    all.filter((series) => series.bot === bot).map(({ trials }) => summarise(trials));
  const of = (bot: BotName): Summary => summariesOf(bot)[0] ?? summarise([]);
  const [regular, expert] = [of('regular'), of('expert')];
  const madness = regular.causes.find(([cause]) => cause === 'madness')?.[1] ?? 0;
  const stallerLead = of('staller').mean - expert.mean;
  const speed = Math.min(...all.map(speedOf));

  const median = (bot: BotName, low: number, high: number): Check => [
    `Median round, ${bot}`,
    `${low}–${high}`,
    of(bot).median,
    isWithin(of(bot).median, low, high),
  ];
  const lead = (bot: BotName): Check => [
    `Expert's mean over ${bot}'s`,
    '≥ 1',
    (expert.mean - of(bot).mean).toFixed(2),
    expert.mean - of(bot).mean >= 1,
  ];
  const commanders = (bot: BotName): Check => {
    const means = summariesOf(bot).map(({ mean }) => mean);
    const spread = Math.max(...means) - Math.min(...means);
    return [`Spread of commanders' means, ${bot}`, '≤ 1.5', spread.toFixed(2), spread <= 1.5];
  };
  return [
    median('novice', 3, 4),
    median('regular', 6, 8),
    median('expert', 11, 15),
    [
      'Shots a round, regular',
      '3–6',
      regular.shotsPerRound.toFixed(1),
      isWithin(regular.shotsPerRound, 3, 6),
    ],
    ["Regular's runs that end in madness", '25–50%', percent(madness), isWithin(madness, 0.25, 0.5)],
    lead('timid'),
    lead('reckless'),
    lead('crack-blind'),
    ["Staller's mean over expert's", '≤ 0', stallerLead.toFixed(2), stallerLead <= 0],
    [
      "Expert's deaths in the deadliest round",
      '< 30%',
      `${percent(expert.deadliest.share)} (round ${expert.deadliest.round})`,
      expert.deadliest.share < 0.3,
    ],
    commanders('regular'),
    commanders('expert'),
    ['Headless speed of the slowest bot, its thinking included', '≥ 500×', `${speed}×`, speed >= 500],
    ["The enemy's longest tick of thought", '≤ 8 ms', `${decisionMs.toFixed(1)} ms`, decisionMs <= 8],
  ];
}

/** Of runs, for a ware to count as used. */
const LEAST_SHARE = 0.02;

function arsenalChecks({ weapons, items }: Usage, course: Course): Check[] {
  const counted = (wares: Usage['items'], kind: string, target: number): Check => {
    const count = wares.filter(({ runs }) => runs >= LEAST_SHARE).length;
    return [`Bought ${kind} that the expert uses in 2% of runs`, `≥ ${target}`, count, count >= target];
  };
  const favourite = maxBy(weapons, ({ uses }) => uses) ?? { ware: '', uses: 1 };
  const { share, elevation, power, perWind } = bestRememberedShot(course);
  return [
    counted(weapons, 'weapons', 30),
    counted(items, 'items', 12),
    [
      "Favourite weapon's share of the bought shots",
      '≤ 25%',
      `${percent(favourite.uses)} (${favourite.ware})`,
      favourite.uses <= 0.25,
    ],
    [
      'Fields that the best remembered shot hits',
      '< 20%',
      `${percent(share)} (${elevation}°, ${power}, ${perWind} for wind)`,
      share < 0.2,
    ],
  ];
}

export function balanceReport(course: Course, onProgress?: OnProgress): string {
  const all = BOT_NAMES.flatMap((bot) => {
    const commanders = bot === 'regular' || bot === 'expert' ? COMMANDER_IDS : (['gunner'] as const);
    return commanders.map((commander) => playSeries({ bot, commander }, course, onProgress));
  });
  const usage = usageOf(rulesetOf(course.rules), all.find(({ bot }) => bot === 'expert')?.trials ?? []);
  const rows = [
    ...checks(all, longestDecisionMs(course.seeds.slice(0, TIMED_RUNS), course.rules)),
    ...arsenalChecks(usage, course),
  ].map(([figure, target, measured, isMet]) => [figure, target, measured, isMet ? 'met' : 'MISSED']);
  return [table(['Figure', 'Target', 'Measured', 'Verdict'], rows), seriesTable(all), usageTable(usage)].join(
    '\n\n',
  );
}
