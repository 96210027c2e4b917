// A finished Daily or Descent as a few lines for a chat. They name no ending, enemy or relic, so they spoil nothing.
import { ACT_IDS } from '@shared/content/descent/route';
import { TRACK } from '@shared/content/madness';
import { isDaily } from '@shared/content/modes';
import type { DescentResult } from '@shared/descentRun';
import { clamp } from '@shared/math';
import { locale, t } from '@shared/messages';
import type { RunResult, RunSetup } from '@shared/run';
import { causeName, challengeName, commanderName } from '@shared/words/names';

const BARS = '▁▂▃▄▅▆▇█';
/** More would wrap on a phone. */
const MOST_BARS = 24;

const inLine = (...facts: (string | false | null | undefined)[]): string => facts.filter(Boolean).join(' · ');

/** A bar for each battle; in a long run, for evenly spaced ones that end with the last. */
function madnessLine(battles: readonly { madness: number }[]): string {
  const length = Math.min(battles.length, MOST_BARS);
  const bars = Array.from({ length }, (_, bar) => {
    const slot = battles[Math.ceil(((bar + 1) * battles.length) / length) - 1]?.madness ?? 0;
    return BARS[clamp(Math.ceil((slot / TRACK.lastSlot) * BARS.length) - 1, 0, BARS.length - 1)];
  });
  return length > 1 ? t('sharing.madness', { chart: bars.join('') }) : '';
}

/** A Daily's seed is its UTC date, though an imported run's may be any text. */
function dayOf({ seed }: RunSetup): string {
  const midnight = Date.parse(`${seed}T00:00Z`);
  const format = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  return t('sharing.daily', { date: Number.isNaN(midnight) ? seed : format.format(midnight) });
}

const dailyLines = ({ setup, stats, rounds, cause }: RunResult): string[] => [
  inLine(dayOf(setup), commanderName(setup.commander), setup.challenge && challengeName(setup.challenge)),
  inLine(
    t('figures.rounds', { rounds: stats.roundsSurvived }),
    t('sharing.damage', { damage: stats.totalDamageDealt }),
    causeName(cause),
  ),
  madnessLine(rounds),
];

const descentLines = ({ setup }: RunResult, { ending, act, score, fights }: DescentResult): string[] => [
  inLine(
    t('modes.descent'),
    isDaily(setup) && dayOf(setup),
    commanderName(setup.commander),
    t('descent.depth', { depth: setup.descent?.depth ?? 0 }),
    setup.descent?.gentle && t('descent.gentle'),
  ),
  inLine(
    ending ? t('causes.won') : t('sharing.fell', { act, acts: ACT_IDS.length }),
    t('sharing.fights', { fights: fights.filter(({ won }) => won).length }),
    t('sharing.score', { score }),
  ),
  madnessLine(fights),
  isDaily(setup) ? '' : t('sharing.seed', { seed: setup.seed }),
];

export const resultText = (result: RunResult): string =>
  [
    t('screens.menu.gameName'),
    ...(result.descent ? descentLines(result, result.descent) : dailyLines(result)),
  ]
    .filter(Boolean)
    .join('\n');
