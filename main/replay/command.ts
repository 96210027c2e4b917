// Verifying from a terminal. Each function returns the exit code.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { EXIT } from '@main/exitCodes';
import { verifyReplayFile } from './verify';

export function printVerdict(file: string, json: boolean): number {
  const outcome = verifyReplayFile(resolve(file));
  const isUnreadable = outcome.verdict === 'unreadable';
  if (json) console.log(JSON.stringify(outcome));
  else if (isUnreadable) console.error(outcome.message);
  else console.log(outcome.message);
  if (isUnreadable) return EXIT.badInput;
  return outcome.verdict === 'confirmed' ? EXIT.done : EXIT.notConfirmed;
}

/** `args` are those after `verify`, and `program` is what came before it. */
export function verifyCommand(args: string[], program: string): number {
  const usage = `Usage: ${program} verify FILE [--json]`;
  const refuse = (why: string): number => {
    console.error(`${why}\n${usage}`);
    return EXIT.badInput;
  };
  const { values, positionals } = parseArgs({ args, strict: false });
  const { json, help, h, ...others } = values;
  if (help ?? h) {
    console.log(usage);
    return EXIT.done;
  }
  const [stray] = Object.keys(others);
  if (stray !== undefined) return refuse(`verify has no option "${stray}".`);
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) return refuse('Name one replay file.');
  return printVerdict(file, json !== undefined);
}
