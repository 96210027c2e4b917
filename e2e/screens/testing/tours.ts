// Walks that, between them, stop at every screen of the game.
import { join } from 'node:path';
import { emptyProgress } from '@main/progress';
import { isWaiting, tick, viewOf, type RunState } from '@main/sim';
import { kitOf } from '@main/sim/model/play';
import { give, lesson, pass } from '@main/sim/modes/training/testing/course';
import { obeyCoach } from '@main/sim/modes/training/testing/pupil';
import { TITLES } from '@shared/content/achievements';
import { LESSON_IDS } from '@shared/content/lessons';
import { WEAPON_IDS } from '@shared/content/weapons';
import { MAX_NAME_LENGTH } from '@shared/records';
import {
  answerFileDialogs,
  advance,
  battleScene,
  findShot,
  nextDecision,
  perform,
  shopScene,
  type Game,
} from '../../support';
import { traveller, victor } from './descentTours';
import { radio, tab } from './locators';
import {
  everythingEarned,
  everythingInReach,
  finishedRun,
  finishedRuns,
  folderWith,
  roundSummaries,
} from './profiles';
import type { Tour, Visit } from './tour';
import { champion, host } from './versusTours';

/** Presses a button, visits what it opens (each tab of it, if asked), and leaves by Escape. */
async function lookInto(game: Game, visit: Visit, button: string, everyTab = false): Promise<void> {
  await game.button(button).click();
  await game.button(button).waitFor({ state: 'hidden' });
  await game.button('Back').waitFor();
  const tabs = everyTab ? await game.page.getByRole('tab').all() : [];
  if (tabs.length === 0) await visit(button);
  for (const each of tabs) {
    await each.click();
    await visit(`${button} ${(await each.textContent()) ?? ''}`);
  }
  await game.press('Escape');
}

const newcomer: Tour = {
  prepare: (settings) => ({ dataFolder: folderWith({ settings, progress: emptyProgress() }) }),
  async walk(game, visit) {
    await visit('First menu');
    await game.button('Skip').focus();
    await game.press('Enter');
    await game.button('The Descent').and(game.page.locator(':focus')).waitFor();
    for (const page of ['New Run', 'Daily', 'Challenges', 'High Scores', 'History', 'Loadout']) {
      await lookInto(game, visit, page);
    }
    for (const page of ['Achievements', 'Codex', 'Options']) await lookInto(game, visit, page, true);
    await game.button('Firing Range').click();
    await game.waitForPhase('roll');
    await visit('Firing Range');
    await game.press('KeyV');
    await game.page.getByRole('dialog').waitFor();
    await visit('Firing Range set-up');
    await game.button('Close').click();
    await game.button('Pause').click();
    await game.button('Main Menu').click();
    await game.button('New Run').click();
    await game.page.getByRole('textbox', { name: 'Seed' }).fill('tour');
    await visit('Seeded run');
    await game.button('Start Run').click();
    await game.button('Start Round').waitFor();
    await visit('First shop');
    await game.button('Pause').click();
    await game.button('Main Menu').click();
    await game.button('Daily').click();
    await game.button('Start Run').click();
    await game.button('Pause').click();
    await visit('Pause in a Daily');
    await game.button('Main Menu').click();
    await game.button('Continue Daily').waitFor();
    await visit('Menu with two suspended runs');
    await game.button('Training').click();
    await game.waitForPhase('roll', 'aim');
    await visit('Training');
    await game.button('Pause').click();
    await game.page.getByText('Training starts from lesson 1').waitFor();
    await visit('Pause in Training');
  },
};

/** A late round, just won, with the longest seed that can be typed. */
function lateVictory(): RunState {
  const state = battleScene({
    seed: 'W'.repeat(64),
    round: 14,
    money: 11_250,
    madness: 16,
    stock: { missile: 12, mirv: 2, shield: 1 },
    powers: {
      gunnery: 1,
      plating: 1,
      'steady-nerve': 1,
      'field-repair': 1,
      'slow-cracks': 1,
      'crack-down': 1,
    },
    enemyHealth: 15,
    dice: ['success'],
  });
  state.rounds = roundSummaries(13);
  Object.assign(kitOf(state, 0).stats, finishedRun(13).result.stats, {
    roundsSurvived: 14,
    weaponsUsed: WEAPON_IDS.slice(0, 9),
  });
  const wins = (events: { type: string }[], after: RunState) =>
    events.filter(({ type }) => type === 'tankDestroyed').length === 1 &&
    after.battle?.bodies[1]?.health === 0;
  advance(state, findShot(state, wins));
  return state;
}

const veteran: Tour = {
  prepare(settings) {
    const progress = everythingEarned();
    progress.loadout.title = TITLES.toSorted((a, b) => b.length - a.length)[0] ?? null;
    const runs = [
      ...finishedRuns(11),
      finishedRun(12, { fixedSeed: true, name: 'W'.repeat(MAX_NAME_LENGTH) }, { rules: 1 }),
    ];
    return { dataFolder: folderWith({ settings, progress, runs, state: lateVictory() }) };
  },
  async walk(game, visit) {
    const { page } = game;
    await visit('Menu with a suspended run');
    for (const full of ['High Scores', 'Achievements', 'Loadout']) {
      await lookInto(game, (name) => visit(`Full ${name}`), full);
    }

    await game.button('History').click();
    await game.button('Details').last().waitFor();
    await visit('Full History');
    await lookInto(game, visit, 'Lifetime Figures');
    await game.button('Details').last().click();
    await visit('Run details');
    await game.press('Escape');
    await game.press('Escape');

    await game.button('Options').click();
    await game.button(/^Language/).click();
    await visit('Language');
    await game.button('Done').click();
    await tab(game, 'Data').click();
    await answerFileDialogs(game, join(game.dataFolder, 'mine.scorchprofile'));
    await game.button('Export Profile').click();
    await page.getByText('Exported').waitFor();
    await game.button('Import Profile').click();
    await game.button('Replace').waitFor();
    await visit('Import preview');
    await game.press('Escape');
    await game.press('Escape');

    await game.button('Challenges').click();
    await visit('Open Challenges');
    await game.button(/^Gale/).click();
    await radio(game, /^Seismologist/).click();
    await visit('Challenge commander');
    await game.button('Start Run').click();
    await visit('Replace a run');
    for (let presses = 0; presses < 3; presses++) await game.press('Escape');

    await game.resume();
    await game.button('Continue to Shop').waitFor();
    await visit('Round complete');
    await perform(game, { type: 'continue' });
    await perform(game, { type: 'buy', ware: 'missile' });
    await game.button('Buy Siege Shell').hover();
    await visit('Shop');
    await perform(game, { type: 'startRound' });
    await nextDecision(game);
    await visit('Rolling');
    await perform(game, { type: 'roll', black: 3 });
    await visit('Aiming');
    for (const [key, panel] of [
      ['KeyW', 'Weapons'],
      ['KeyI', 'Items'],
    ]) {
      await game.press(key);
      await page.getByRole('dialog').waitFor();
      await visit(panel);
      await game.press('Escape');
    }

    await game.press('Escape');
    await game.button('Resume').waitFor();
    await visit('Pause');
    await game.button('Abandon Run').click();
    await game.button('Abandon').click();
    await game.button('Watch Replay').waitFor();
    await visit('Game over');
    await game.button('Enter your name').click();
    await visit('Name entry');
    await game.press('Escape');
    await game.button('Watch Replay').click();
    await game.button('Close Replay').waitFor();
    await game.press('Enter');
    await game.button(/^(Play|Restart)$/).waitFor();
    await visit('Replay');
  },
};

const madman: Tour = {
  prepare(settings) {
    // The next round is the one in which the enemy gains the most weapons.
    const state = battleScene({
      round: 8,
      enemyHealth: 1,
      madness: 8,
      powers: { gunnery: 2, 'crack-matcher': 1 },
      commander: 'seismologist',
      dice: ['tentacle'],
    });
    advance(
      state,
      findShot(state, (_, { battle }) => battle?.bodies[1]?.health === 0 && battle.bodies[0]?.health !== 0),
    );
    return { run: state, settings, progress: everythingInReach() };
  },
  async walk(game, visit) {
    await game.page.getByRole('region', { name: 'Level up' }).waitFor();
    await visit('Level up');
    await perform(game, { type: 'levelUp', power: 'plating' });
    await game.page.getByText('The enemy gains').filter({ visible: true }).waitFor();
    await visit('Round complete, with new threats');
    await perform(game, { type: 'abandon' });
    await game.page.getByRole('region', { name: 'Newly earned' }).getByLabel('First Steps').waitFor();
    await visit('Game over, with achievements');
  },
};

const pupil: Tour = {
  prepare(settings) {
    const state = shopScene({ mode: 'training' });
    while (state.round < LESSON_IDS.length || state.phase.kind !== 'roundComplete') {
      if (isWaiting(state)) advance(state, obeyCoach(viewOf(state)));
      else tick(state);
    }
    return { run: state, settings };
  },
  async walk(game, visit) {
    await game.page.getByRole('heading', { name: /^Lesson . complete/ }).waitFor();
    await visit('Lesson complete');
    await game.press('Enter');
    await game.page.getByRole('heading', { name: 'Training complete' }).waitFor();
    await visit('Graduation');
  },
};

const resitter: Tour = {
  prepare(settings) {
    const state = lesson('exam');
    give(state, { type: 'startRound' });
    pass(state);
    return { run: state, settings };
  },
  async walk(game, visit) {
    await game.button('Try Again').waitFor();
    await visit('Test lost');
    await game.button('Try Again').click();
    await game.button('Start Round').waitFor();
    await visit('Shop in Training');
  },
};

export const TOURS = { newcomer, veteran, madman, pupil, resitter, host, champion, traveller, victor };
