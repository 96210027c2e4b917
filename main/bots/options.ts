import { parseArgs } from 'node:util';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { MAX_SEED_LENGTH, NEWEST_RULES, RULESET_IDS } from '@shared/content/modes';
import { PRESET_IDS } from '@shared/content/versus';
import { rulesetOf } from '../sim';
import { weaponsOnSale } from '../sim/model/ruleset';
import { BOT_NAMES } from './player/personas';
import type { Course } from './series';
import type { Entrant } from './trial';

const MODES = ['survival', 'descent', 'versus'] as const;

export const NPM_SIM = 'npm run sim --';

export const USAGE = `Plays whole runs with bots, without a window.

  npm run sim -- [--bot NAME] [--commander NAME] [--runs N | --seed TEXT...] [--rules N] [--json]
  npm run sim -- --balance [--runs N] [--rules N]
  npm run sim -- --rivals [--runs N]
  npm run sim -- --mode descent [--bot NAME] [--commander NAME] [--runs N | --seed TEXT...] [--depth N] [--gentle]
                 [--relic ID]... [--without relics|mods] [--json | --screen]
  npm run sim -- --mode descent --balance [--runs N]
  npm run sim -- --mode versus --players N [--teams N] [--preset NAME] [--bot NAME]... [--runs N | --seed TEXT...] [--json]
  npm run sim -- --mode versus --balance [--runs N]
  npm run sim -- --content [--rules N] [--json]
  npm run sim -- --verify FILE [--json]

  --mode NAME       ${MODES.join(', ')} (default: survival)
  --bot NAME        ${BOT_NAMES.join(', ')} (default: regular)
  --commander NAME  ${COMMANDER_IDS.join(', ')} (default: gunner)
  --only-weapon ID  buy no other weapon
  --runs N          play seeds 1 to N (default: 20, or 500 with --balance, or 300 with --rivals)
  --from N          start at this seed, in place of 1
  --seed TEXT       play this seed; may be given many times
  --rules N         play under this ruleset: ${RULESET_IDS.join(', ')} (default: ${NEWEST_RULES})
  --json            print a JSON array of runs, and nothing else
  --balance         play every bot and commander, and hold the figures to their targets
  --rivals          hold the expert against experts that each buy one weapon
  --depth N         descend at this Depth (default: 0)
  --gentle          descend on Gentle
  --relic ID        start the Descent with this relic; may be given many times
  --without KIND    take no relics, or no mods
  --screen          play each seed with and without each relic given, or every relic (default: 50 runs)
  --players N       seat this many bots in a match; give --bot once for all, or once for each (also: veteran)
  --teams N         deal the seats to this many teams, in turn
  --preset NAME     ${PRESET_IDS.join(', ')} (default: standard)
  --content         list the ids of all that the ruleset has
  --verify FILE     play a replay again, and confirm or refute its score`;

export type Task =
  | { kind: 'help' }
  | { kind: 'verify'; file: string; json: boolean }
  | { kind: 'content'; rules: number; json: boolean }
  | ({ kind: 'balance' | 'rivals' } & Course)
  | ({ kind: 'play'; json: boolean } & Entrant & Course);

const DEFAULT_RUNS = { play: 20, balance: 500, rivals: 300 };
const MOST_RUNS = 1_000_000;

export function oneOf<Name extends string>(what: string, names: readonly Name[], given: string): Name {
  const name = names.find((each) => each === given);
  if (!name) throw new Error(`There is no ${what} "${given}". Choose from: ${names.join(', ')}.`);
  return name;
}

function wholeNumber(flag: string, given: string | undefined, otherwise: number): number {
  const value = given === undefined ? otherwise : Number(given);
  if (!Number.isInteger(value) || value < 1 || value > MOST_RUNS)
    throw new Error(`--${flag} takes a whole number from 1 to ${MOST_RUNS}, not "${given ?? ''}".`);
  return value;
}

export function seedsFrom(
  { runs, from, seed }: { runs?: string; from?: string; seed?: string[] },
  defaultRuns: number,
): string[] {
  if (seed) {
    if (runs !== undefined || from !== undefined)
      throw new Error(`Give --${runs === undefined ? 'from' : 'runs'} or --seed, not both.`);
    if (seed.some((each) => each.trim() === '' || each.trim().length > MAX_SEED_LENGTH))
      throw new Error(`A seed is 1 to ${MAX_SEED_LENGTH} characters long.`);
    return seed;
  }
  const first = wholeNumber('from', from, 1);
  return Array.from({ length: wholeNumber('runs', runs, defaultRuns) }, (_, index) => String(first + index));
}

/** Throws an error fit to print when the arguments make no sense. */
export function parseTask(args: string[]): Task {
  const { values } = parseArgs({
    args,
    options: {
      mode: { type: 'string' },
      'only-weapon': { type: 'string' },
      from: { type: 'string' },
      content: { type: 'boolean' },
      rivals: { type: 'boolean' },
      bot: { type: 'string' },
      commander: { type: 'string' },
      runs: { type: 'string' },
      seed: { type: 'string', multiple: true },
      rules: { type: 'string' },
      json: { type: 'boolean' },
      balance: { type: 'boolean' },
      verify: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const allowOnly = (task: string, ...others: string[]): void => {
    const stray = Object.keys(values).find((name) => name !== task && !others.includes(name));
    if (stray) throw new Error(`--${task} does not go with --${stray}.`);
  };
  const json = values.json ?? false;
  if (values.help) return { kind: 'help' };
  if (values.verify !== undefined) {
    allowOnly('verify', 'json');
    return { kind: 'verify', file: values.verify, json };
  }
  const rules = Number(oneOf('ruleset', RULESET_IDS.map(String), values.rules ?? String(NEWEST_RULES)));
  oneOf('mode', MODES, values.mode ?? 'survival');
  if (values.content) {
    allowOnly('content', 'rules', 'json');
    return { kind: 'content', rules, json };
  }
  if (values.balance) {
    allowOnly('balance', 'runs', 'from', 'seed', 'rules', 'mode');
    return { kind: 'balance', rules, seeds: seedsFrom(values, DEFAULT_RUNS.balance) };
  }
  if (values.rivals) {
    allowOnly('rivals', 'runs', 'from', 'seed');
    return { kind: 'rivals', rules, seeds: seedsFrom(values, DEFAULT_RUNS.rivals) };
  }
  const only = values['only-weapon'];
  if (only !== undefined && rules === 1)
    throw new Error('The bots of ruleset 1 buy from lists, so it has no --only-weapon.');
  return {
    kind: 'play',
    bot: oneOf('bot', BOT_NAMES, values.bot ?? 'regular'),
    commander: oneOf('commander', COMMANDER_IDS, values.commander ?? 'gunner'),
    onlyWeapon:
      only === undefined ? undefined : oneOf('weapon on sale', weaponsOnSale(rulesetOf(rules)), only),
    seeds: seedsFrom(values, DEFAULT_RUNS.play),
    rules,
    json,
  };
}
