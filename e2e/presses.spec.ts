// A press meant for one screen never lands on the next.
import { join } from 'node:path';
import { SWIRLS, TRACK } from '@shared/content/madness';
import messages from '@shared/messages/en.json';
import { tab } from './screens/testing/locators';
import { everythingEarned, finishedRuns, folderWith } from './screens/testing/profiles';
import { advance, answerFileDialogs, battleScene, expect, findShot, test } from './support';
import { holdClock } from './support/clock';
import { PROJECT_ROOT } from './support/electron';
import { SimulatedPad } from './support/pad';

const ANOTHER_PROFILE = join(PROJECT_ROOT, 'main/storage/testing/fixtures/profile-1.scorchprofile');
/** A slow machine shows one of these on the way to a screen. */
const PROGRESS_DIALOGS = Object.values(messages.jobs);
const BRISK = { effectsQuality: 'low', hints: false, gameSpeed: 3 };

/** Each gets to a button, and returns how to press it. `back` leaves a screen, where the device can. */
const DEVICES = {
  mouse: ({ page }) => ({
    reach: async (button) => {
      await button.hover();
      let clickCount = 0;
      return async () => {
        await page.mouse.down({ clickCount: ++clickCount });
        await page.mouse.up({ clickCount });
      };
    },
  }),
  keyboard: ({ page }) => ({
    reach: (button) => button.focus().then(() => () => page.keyboard.press('Enter')),
    back: () => page.keyboard.press('Escape'),
  }),
  gamepad: async ({ page }) => {
    const pad = await SimulatedPad.beside(page);
    await pad.plug();
    return {
      reach: (button) => button.focus().then(() => () => pad.tapAtOnce('A')),
      back: () => pad.tapAtOnce('B'),
    };
  },
};

/** In one step, since a replay's screens come and go, and one that has gone is no longer inert. */
const screensOf = ({ page }) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        '[data-screen], dialog[open], [aria-modal=true], [aria-label="Replay controls"]',
      ),
    ]
      .filter((screen) => !screen.closest('[inert]'))
      .map((screen) => screen.ariaLabel ?? screen.querySelector('h2').textContent),
  );

/** All that a stray press could change. */
async function standing(game) {
  // Whatever the press asked of the main process is answered before this is.
  await game.page.evaluate(() => window.scorched.request('scores', 'standard'));
  const { session, settings, profile, view } = await game.snapshot();
  const run = view && !session.replay && { seed: view.setup.seed, money: view.player.money };
  const totalRuns = profile.lifetime.totalRuns;
  return { screens: await screensOf(game), paused: session?.paused, settings, totalRuns, run };
}

/** A level-up, with the end of the round waiting behind it. */
function lastShotOfRound() {
  const state = battleScene({
    enemyHealth: 1,
    madness: SWIRLS[0].slot - 1,
    money: 5000,
    stock: { fuel: 1 },
    dice: ['tentacle'],
  });
  advance(
    state,
    findShot(state, (events) => events.some(({ report }) => report?.killed && report.selfDamage === 0)),
  );
  return state;
}

for (const [device, handsFor] of Object.entries(DEVICES)) {
  test(`a double press by ${device} buys, skips, starts and erases nothing, at any change of screen`, async ({
    launch,
  }) => {
    const dataFolder = folderWith({
      settings: BRISK,
      progress: everythingEarned(),
      runs: finishedRuns(2),
      state: lastShotOfRound(),
    });
    const game = await launch({ dataFolder });
    const { reach, back } = await handsFor(game);
    const { advance: wait } = await holdClock(game.page);
    await wait(1000);

    /** The second press may come before the new screen or after it, so there is one of each. */
    async function doubly(press, name) {
      const before = await screensOf(game);
      await press();
      await press();
      const reached = async () => {
        const screens = await screensOf(game);
        return screens.some((screen) => PROGRESS_DIALOGS.includes(screen)) ? before : screens;
      };
      await expect.poll(reached, { message: name }).not.toEqual(before);
      const arrived = await standing(game);
      await wait(200);
      await press();
      expect(await standing(game), name).toEqual(arrived);
      await wait(1000);
    }
    const choose = async (...names) => {
      for (const name of names) await doubly(await reach(game.button(name).last()), String(name));
    };
    const leave = (name = 'Back') => (back ? doubly(back, name) : choose(name));

    for (const page of ['High Scores', 'Achievements', 'Loadout', 'Codex', 'Daily']) {
      await choose(page);
      await leave();
    }
    await choose('History', 'Details');
    await leave('Close');
    await leave();
    await choose('Challenges', /^Gale/);
    await leave();
    await leave();

    await choose('Options', 'Reset to Defaults');
    await leave('Cancel');
    await tab(game, 'Data').click();
    await wait(1000);
    await choose('Erase All Data', 'Erase');
    await leave('Cancel');
    await answerFileDialogs(game, ANOTHER_PROFILE);
    await choose('Import Profile');
    await leave('Cancel');
    await leave();

    await choose('Training', 'Pause', 'Main Menu');
    await choose('Firing Range');
    await game.waitForPhase('roll');
    await choose('Set Up', 'Choose Weapon', /^Missile,/, 'Set Up', 'Use Item');
    await leave('Close');
    await choose('Set Up', 'Restore Ground', 'Set Up', 'Leave Range');

    await choose('Continue', /^Plating/, 'Continue to Shop');
    for (const shelf of await game.page.getByRole('tab').all()) {
      const press = await reach(shelf);
      await press();
      await press();
      await expect(shelf).toHaveAttribute('aria-selected', 'true');
    }
    await wait(1000);
    await choose('Start Round');
    await game.waitForPhase('roll');
    await choose(/^Weapon:/, /^Basic Shot,/, 'Items');
    await leave('Close');
    await choose('Pause', 'Options');
    await leave();
    await choose('Resume', 'Pause', 'Abandon Run', 'Abandon', 'New Run', 'Start Run');
    await choose('Pause', 'Main Menu', 'New Run', 'Start Run', 'Abandon and Start');
    await choose('Pause', 'Abandon Run', 'Abandon');

    for (const type of ['bought', 'itemUsed', 'diceRolled', 'fired'])
      expect(await game.events(type), type).toEqual([]);
    expect(await game.events('powerGained')).toHaveLength(1);
    expect((await game.events('roundStarted')).filter(({ round }) => round > 1)).toHaveLength(1);
    expect(await standing(game)).toMatchObject({ screens: ['Game over'], settings: BRISK, totalRuns: 5 });
    await choose('Watch Replay');
    await leave('Close Replay');
    expect(await screensOf(game)).toEqual(['Game over']);
  });

  test(`steady tapping by ${device} through a fatal shot leaves the result on screen`, async ({ launch }) => {
    const run = battleScene({ madness: TRACK.lastSlot, dice: ['tentacle'] });
    const game = await launch({ run, settings: BRISK });
    const { reach } = await handsFor(game);
    const { advance: wait } = await holdClock(game.page);
    await wait(1000);
    await game.button('Fire').click();
    await wait(1000);
    const fire = await reach(game.button('Fire Anyway'));
    await fire();

    // The pointer waits where New Run will be.
    const { width, height } = await game.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    const tap = {
      mouse: () => game.page.mouse.click(width * 0.9, height * 0.93),
      keyboard: () => game.page.keyboard.press('Space'),
      gamepad: fire,
    }[device];
    for (let late = 0; late < 8;) {
      if ((await game.view()).phase.kind === 'gameOver') late++;
      await wait(300);
      await tap();
    }
    expect(await standing(game)).toMatchObject({ screens: ['Game over'], totalRuns: 1 });

    await wait(600);
    await game.button('New Run').hover({ trial: true });
    await tap();
    await expect(game.button('Start Run')).toBeVisible();
  });
}
