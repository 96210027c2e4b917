import { parseArgs } from 'node:util';
import { COMMANDER_IDS, type CommanderId } from '@shared/content/commanders';
import { MAX_SEED_LENGTH, NEWEST_RULES, RULESET_IDS } from '@shared/run';
import { BOT_NAMES, type BotName } from './personas';

export const USAGE = `Plays whole runs with bots, without a window.

  npm run sim -- [--bot NAME] [--commander NAME] [--runs N | --seed TEXT...] [--rules N] [--json]
  npm run sim -- --balance [--runs N] [--rules N]
  npm run sim -- --verify FILE [--json]

  --bot NAME        ${BOT_NAMES.join(', ')} (default: regular)
  --commander NAME  ${COMMANDER_IDS.join(', ')} (default: gunner)
  --runs N          play seeds 1 to N (default: 20, or 500 with --balance)
  --seed TEXT       play this seed; may be given many times
  --rules N         play under this ruleset: ${RULESET_IDS.join(', ')} (default: ${NEWEST_RULES})
  --json            print a JSON array of runs, and nothing else
  --balance         play every bot and commander, and hold the figures to their targets
  --verify FILE     play a replay again, and confirm or refute its score`;

export type Task =
  | { kind: 'help' }
  | { kind: 'verify'; file: string; json: boolean }
  | { kind: 'balance'; seeds: string[]; rules: number }
  | { kind: 'play'; bot: BotName; commander: CommanderId; seeds: string[]; rules: number; json: boolean };

const DEFAULT_RUNS = { play: 20, balance: 500 };
const MOST_RUNS = 1_000_000;

function oneOf<Name extends string>(what: string, names: readonly Name[], given: string): Name {
  const name = names.find((each) => each === given);
  if (!name) throw new Error(`There is no ${what} "${given}". Choose from: ${names.join(', ')}.`);
  return name;
}

function seedsFrom(runs: string | undefined, seeds: string[] | undefined, defaultRuns: number): string[] {
  if (seeds) {
    if (runs !== undefined) throw new Error('Give --runs or --seed, not both.');
    if (seeds.some((seed) => seed.trim() === '' || seed.trim().length > MAX_SEED_LENGTH))
      throw new Error(`A seed is 1 to ${MAX_SEED_LENGTH} characters long.`);
    return seeds;
  }
  const length = runs === undefined ? defaultRuns : Number(runs);
  if (!Number.isInteger(length) || length < 1 || length > MOST_RUNS)
    throw new Error(`--runs takes a whole number from 1 to ${MOST_RUNS}, not "${runs ?? ''}".`);
  return Array.from({ length }, (_, index) => String(index + 1));
}

/** Throws an error fit to print when the arguments make no sense. */
export function parseTask(args: string[]): Task {
  const { values } = parseArgs({
    args,
    options: {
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
  if (values.balance) {
    allowOnly('balance', 'runs', 'seed', 'rules');
    return { kind: 'balance', rules, seeds: seedsFrom(values.runs, values.seed, DEFAULT_RUNS.balance) };
  }
  return {
    kind: 'play',
    bot: oneOf('bot', BOT_NAMES, values.bot ?? 'regular'),
    commander: oneOf('commander', COMMANDER_IDS, values.commander ?? 'gunner'),
    seeds: seedsFrom(values.runs, values.seed, DEFAULT_RUNS.play),
    rules,
    json,
  };
}
