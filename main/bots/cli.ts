// `npm run sim`. Results go to standard output, and progress and errors to standard error.
import { resolve } from 'node:path';
import { parseTask, type Task } from './options';
import { outputOf } from './output';
import type { OnProgress } from './series';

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

async function main(args: string[]): Promise<number> {
  let task: Task;
  try {
    task = parseTask(args);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\nSee: npm run sim -- --help`);
    return EXIT.badInput;
  }
  if (task.kind === 'verify') return verify(task.file, task.json);
  console.log(outputOf(task, showProgress));
  return EXIT.done;
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
