import { LiveRun } from '@main/app/session/liveRun';
import { createBot, standardSetup } from '@main/bots';
import { emptyProgress } from '@main/progress';
import { blankTape } from '@main/replay/recording';
import { createRun } from '@main/sim';

export const ownerOf = (storage) => ({
  storage,
  progress: emptyProgress(),
  notify() {},
  publishProfile() {},
});

export const newSave = (setup) => ({
  key: crypto.randomUUID(),
  board: 'standard',
  fixedSeed: false,
  state: createRun(setup),
  tape: blankTape(setup.rules),
});

/** Has a bot play a run, saved and recorded as a player's would be, until `isDone`. */
export function botRun(owner, botName, seed, isDone = ({ phase }) => phase.kind === 'gameOver') {
  const saved = newSave(standardSetup(seed));
  const run = new LiveRun('survival', saved, owner);
  const bot = createBot(botName, seed);
  while (!isDone(run.view)) {
    if (run.waiting) run.command(bot.decide(run.view));
    else run.tick();
  }
  return { run, recording: saved.tape };
}
