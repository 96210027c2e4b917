// `npm run sim`. Results go to standard output, and progress and errors to standard error.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { descentTask } from './descent/task';
import { parseTask, USAGE } from './options';
import { outputOf } from './output';
import type { OnProgress } from './series';
import { versusTask } from './versus/task';

const EXIT = { done: 0, notConfirmed: 1, badInput: 2 };

const showProgress: OnProgress = (label, done, total) => {
  const line = `${label}: ${done} of ${total} runs`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done === total ? '' : line}`);
  else if (done % 100 === 0 || done === total) console.error(line);
};

async function verify(file: string, json: boolean): Promise<number> {
  const { verifyReplayFile } = await import('../replay');
  // npm runs scripts in the project's folder, but the path was typed somewhere else.
  const outcome = verifyReplayFile(resolve(process.env.INIT_CWD ?? '.', file));
  const isUnreadable = outcome.verdict === 'unreadable';
  if (json) console.log(JSON.stringify(outcome));
  else if (isUnreadable) console.error(outcome.message);
  else console.log(outcome.message);
  if (isUnreadable) return EXIT.badInput;
  return outcome.verdict === 'confirmed' ? EXIT.done : EXIT.notConfirmed;
}

/** Each mode has flags of its own. Throws an error fit to print when the arguments make no sense. */
function jobFor(args: string[]): () => string | Promise<number> {
  const { mode, help } = parseArgs({
    args,
    strict: false,
    options: { mode: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  }).values;
  if (help) return () => USAGE;
  if (mode === 'descent' || mode === 'versus') {
    const play = mode === 'descent' ? descentTask(args) : versusTask(args);
    return () => play(showProgress);
  }
  const task = parseTask(args);
  return () => (task.kind === 'verify' ? verify(task.file, task.json) : outputOf(task, showProgress));
}

async function main(args: string[]): Promise<number> {
  let job: ReturnType<typeof jobFor>;
  try {
    job = jobFor(args);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\nSee: npm run sim -- --help`);
    return EXIT.badInput;
  }
  const outcome = await job();
  if (typeof outcome === 'number') return outcome;
  console.log(outcome);
  return EXIT.done;
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
