import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cancelSlowJob } from './screens/testing/jobs';
import { toasts } from './screens/testing/locators';
import { answerFileDialogs, dropFile, expect, nextDecision, perform, temporaryFolder, test } from './support';
import { verdictOn } from './support/replays';

test('a run recorded in Electron verifies in plain Node, and travels as a replay and in a profile', async ({
  launch,
}) => {
  const game = await launch({ seed: '=1+1', settings: { gameSpeed: 3 } });
  const { page } = game;
  const folder = temporaryFolder();
  const runsPlayed = async () => (await game.snapshot()).profile.lifetime.totalRuns;

  async function exportAs(button, name) {
    await answerFileDialogs(game, join(folder, name));
    await game.button(button).click();
    await expect(page.getByRole('log', { name: 'Notices' })).toContainText(name);
    return join(folder, name);
  }

  await game.button('New Run').click();
  await game.button('Start Run').click();
  await game.waitForPhase('shop');
  const shot = { type: 'fire', weapon: 'basic', angle: 47, power: 64 };
  for (const command of [{ type: 'startRound' }, { type: 'roll', black: 1 }, shot, { type: 'abandon' }]) {
    await perform(game, command);
    await nextDecision(game);
  }
  const ending = await game.view();
  await game.button('Copy Seed').click();
  await expect.poll(() => game.app.evaluate(({ clipboard }) => clipboard.readText())).toBe('=1+1');
  await game.button('Main Menu').click();

  await game.button('History').click();
  expect(readFileSync(await exportAs('Export CSV', 'history.csv'), 'utf8')).toContain(",'=1+1,");
  await page.locator('tbody').getByRole('button').click();
  const replay = await exportAs('Export Replay', 'run.scorchreplay');
  await game.button('Close').click();
  await game.button('Back').click();

  expect(verdictOn(replay)).toContain('Confirmed');

  await game.button('Options').click();
  await page.getByRole('tab', { name: 'Data' }).click();
  const profile = await exportAs('Export Profile', 'me.scorchprofile');
  for (const button of ['Erase All Data', 'Erase']) await game.button(button).click();
  await page.getByRole('dialog').getByRole('switch').click();
  await game.button('Erase Forever').click();
  await expect(toasts(game)).toContainText('Erased');
  await expect.poll(runsPlayed).toBe(0);

  await dropFile(game, profile);
  await expect(page.getByText('That file is a profile, not a replay.').first()).toBeVisible();
  await dropFile(game, replay);
  await page.getByRole('radio', { name: '8×' }).click();
  expect(await game.waitForPhase('gameOver')).toEqual(ending);
  await game.press('Escape');
  expect(await runsPlayed()).toBe(0);

  await page.getByRole('tab', { name: 'Data' }).click();
  await game.button('Import Profile').click();
  await game.button('Replace').click();
  await expect.poll(runsPlayed).toBe(1);
});

test('a long job shows its progress, leaves the game answering, and can be cancelled', async ({ launch }) => {
  await cancelSlowJob(await launch({ settings: {} }), temporaryFolder());
});
