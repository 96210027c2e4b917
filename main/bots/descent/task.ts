// `npm run sim -- --mode descent`.
import { parseArgs } from 'node:util';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { NEWEST_RULES } from '@shared/content/modes';
import { oneOf, seedsFrom } from '../options';
import { BOT_NAMES } from '../player/personas';
import type { OnProgress } from '../series';
import { descentBalance } from './balance';
import { encountersTable, seriesTable } from './report';
import { screenRelics } from './screening';
import { descendAll, recordOf, type Expedition } from './trial';

const DEFAULT_RUNS = { play: 20, balance: 300, screen: 50 };
const DEPTHS = Array.from({ length: DEPTH_IDS.length + 1 }, (_, depth) => String(depth));
const SHUNNED = { relics: 'relic', mods: 'mod' } as const;

/** Throws an error fit to print when the arguments make no sense. Returns what plays the task, and gives its output. */
export function descentTask(args: string[]): (onProgress?: OnProgress) => string {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const many = { type: 'string', multiple: true } as const;
  const ofOneSeries = {
    bot: text,
    commander: text,
    depth: text,
    gentle: flag,
    relic: many,
    without: text,
    screen: flag,
    json: flag,
  };
  const { values } = parseArgs({
    args,
    options: { mode: text, rules: text, runs: text, from: text, seed: many, balance: flag, ...ofOneSeries },
  });
  oneOf('ruleset with the Descent', [String(NEWEST_RULES)], values.rules ?? String(NEWEST_RULES));
  if (values.balance) {
    const stray = Object.keys(values).find((name) => name in ofOneSeries);
    if (stray) throw new Error(`--balance does not go with --${stray}.`);
    const seeds = seedsFrom(values, DEFAULT_RUNS.balance);
    return (onProgress) => descentBalance(seeds, onProgress);
  }
  const expedition: Expedition = {
    bot: oneOf('bot', BOT_NAMES, values.bot ?? 'regular'),
    commander: oneOf('commander', COMMANDER_IDS, values.commander ?? 'gunner'),
    depth: Number(oneOf('depth', DEPTHS, values.depth ?? '0')),
    gentle: values.gentle,
    relics: values.relic?.map((id) => oneOf('relic', RELIC_IDS, id)),
    shuns:
      values.without === undefined
        ? undefined
        : SHUNNED[oneOf('thing to go without', ['relics', 'mods'], values.without)],
  };
  const seeds = seedsFrom(values, values.screen ? DEFAULT_RUNS.screen : DEFAULT_RUNS.play);
  if (values.screen) {
    if (values.json) throw new Error('--screen does not go with --json.');
    return (onProgress) =>
      screenRelics({ ...expedition, relics: expedition.relics ?? RELIC_IDS }, seeds, onProgress);
  }
  if (values.json) return () => JSON.stringify(descendAll(expedition, seeds).map(recordOf));
  return (onProgress) => {
    const trials = descendAll(expedition, seeds, onProgress);
    return `${encountersTable(trials)}\n\n${seriesTable([{ expedition, trials }])}`;
  };
}
