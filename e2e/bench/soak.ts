// Does memory grow with play? A bot plays run after run, and a whole Descent, in one process.
import { setTimeout as delay } from 'node:timers/promises';
import { createBot } from '@main/bots';
import { createDescentBot } from '@main/bots/descent/bot';
import { descend } from '@main/bots/descent/trial';
import type { Game } from '../support/game';
import { waitForDecision } from '../support/player';
import { searchSeeds } from '../support/rehearsal';
import { ScriptError, tell } from '../../scripts/lib/script';
import type { Findings } from './figures';
import { memoryMb } from './meters';
import { ask, SETTLE_MS, withGame } from './subjects';

const EARLY_ROUNDS = 3;
const DESCENT_AFTER = 27;
const LATE_ROUNDS = 30;

/** Collects the page's garbage first, so that what is compared is what is kept. */
async function keptMemoryMb({ app, page }: Game): Promise<number> {
  await delay(SETTLE_MS);
  await page.requestGC();
  await delay(SETTLE_MS);
  return memoryMb(app);
}

/** Plays for ever, and yields on the player's first turn of each round. */
async function* rounds(game: Game): AsyncGenerator<{ run: number }> {
  for (let run = 1; ; run++) {
    const seed = `soak ${run}`;
    const bot = createBot('regular', seed);
    await ask(game, 'startRun', { run: { mode: 'seeded', commander: 'gunner', seed }, replace: false });
    let round = 0;
    for (
      let view = await waitForDecision(game);
      view.phase.kind !== 'gameOver';
      view = await waitForDecision(game)
    ) {
      if (view.phase.kind === 'roll' && view.round.number > round) {
        round = view.round.number;
        yield { run };
      }
      await ask(game, 'hurry', true);
      await ask(game, 'command', bot.decide(view));
    }
    await ask(game, 'leave', undefined);
  }
}

/** On Gentle, with the first seed that the expert wins. Returns the fights that it took. */
async function winDescent(game: Game): Promise<number> {
  const seed = searchSeeds((seed) => (descend({ bot: 'expert', gentle: true }, seed).won ? seed : null));
  const bot = createDescentBot('expert', seed);
  await ask(game, 'leave', undefined);
  const run = { mode: 'descent', commander: 'gunner', gentle: true, seed } as const;
  await ask(game, 'startRun', { run, replace: false });
  let view = await game.waitFor(({ descent }) => Boolean(descent));
  for (; view.phase.kind !== 'gameOver'; view = await waitForDecision(game)) {
    const before = view;
    await ask(game, 'hurry', true);
    await ask(game, 'command', bot.decide(view));
    await game.waitFor((next) => next !== before);
  }
  const { cause, descent } = view.phase.result;
  if (cause !== 'won' || !descent) throw new ScriptError('The Descent was not won.');
  await ask(game, 'leave', undefined);
  await ask(game, 'continueRun', undefined);
  return descent.fights.length;
}

export const measureSoak = (): Promise<Findings> =>
  withGame({ settings: { gameSpeed: 3 } }, async (game) => {
    const readings = { soakEarlyMb: NaN, soakLateMb: NaN, soakRuns: 0, soakFights: 0 };
    let played = 0;
    for await (const { run } of rounds(game)) {
      readings.soakRuns = run;
      if (played === EARLY_ROUNDS) readings.soakEarlyMb = await keptMemoryMb(game);
      if (played === DESCENT_AFTER) readings.soakFights = await winDescent(game);
      if (played === LATE_ROUNDS) break;
      if (++played % 10 === 0) tell(`  round ${played} of ${LATE_ROUNDS}`);
    }
    readings.soakLateMb = await keptMemoryMb(game);
    return { figures: { soakRatio: readings.soakLateMb / readings.soakEarlyMb }, readings };
  });
