// `npm run sim` and `scorched-earth sim`. Results go to standard output, and progress and errors to standard error.
import { parseArgs } from 'node:util';
import { EXIT } from '../exitCodes';
import { printVerdict } from '../replay/command';
import { descentTask } from './descent/task';
import { NPM_SIM, parseTask, USAGE } from './options';
import { outputOf } from './output';
import type { OnProgress } from './series';
import { versusTask } from './versus/task';

const showProgress: OnProgress = (label, done, total) => {
  const line = `${label}: ${done} of ${total} runs`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done === total ? '' : line}`);
  else if (done % 100 === 0 || done === total) console.error(line);
};

/** Each mode has flags of its own. Throws an error fit to print when the arguments make no sense. */
function jobFor(args: string[], name: string): () => string | number {
  const { mode, help } = parseArgs({
    args,
    strict: false,
    options: { mode: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  }).values;
  if (help) return () => USAGE.replaceAll(NPM_SIM, name);
  if (mode === 'descent' || mode === 'versus') {
    const play = mode === 'descent' ? descentTask(args) : versusTask(args);
    return () => play(showProgress);
  }
  const task = parseTask(args);
  return () => (task.kind === 'verify' ? printVerdict(task.file, task.json) : outputOf(task, showProgress));
}

/** Returns the exit code. `name` is the command as the user types it. */
export function simCommand(args: string[], name = NPM_SIM): number {
  let job: ReturnType<typeof jobFor>;
  try {
    job = jobFor(args, name);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\nSee: ${name} --help`);
    return EXIT.badInput;
  }
  const outcome = job();
  if (typeof outcome === 'number') return outcome;
  console.log(outcome);
  return EXIT.done;
}
