import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HISTORY_PAGE_SIZE } from '@shared/records';
import {
  answerFileDialogs,
  dragFile,
  dropFile,
  expect,
  nextDecision,
  perform,
  temporaryFolder,
  test,
  type Game,
} from '../support';
import { inLocale } from './testing/locales';
import { figure, radio, tab, toasts } from './testing/locators';
import { finishedRun, finishedRuns, folderWith } from './testing/profiles';

const column = ({ page }: Game, number: number) => page.getByRole('table').locator(`td:nth-child(${number})`);
const countFrom = (first: number, step: number, length: number) =>
  Array.from({ length }, (_, index) => String(first + index * step));

test('the board and the history show runs as the system’s region writes them, paged and sorted', async ({
  launch,
}) => {
  const runs = [...finishedRuns(11), finishedRun(12, { fixedSeed: true })];
  const game = await launch({
    dataFolder: folderWith({ runs, settings: { language: 'en' } }),
    env: inLocale('de_DE'),
  });
  const { page } = game;

  await game.button('High Scores').click();
  await expect(column(game, 3)).toHaveText(countFrom(12, -1, 10));
  const best = page.getByRole('row').nth(1);
  await expect(best.getByRole('cell')).toHaveText([
    '1',
    'No name',
    '12',
    '1.800',
    'Hard+',
    '11',
    'Gunner',
    /^18\.? Sept?\.? 2025$|^18.09.2025$/,
    '',
  ]);
  await expect(best.getByRole('img', { name: 'Fixed seed' })).toBeVisible();
  const lifetime = page.getByRole('region', { name: 'Lifetime' }).getByRole('definition');
  await expect(lifetime).toHaveText(['12', '12', '6,5', '78', '11.700', '66']);
  await game.button('Back').click();

  await game.button('History').click();
  await expect(column(game, 2)).toHaveText(countFrom(1, 1, HISTORY_PAGE_SIZE));
  await game.button('rounds').click();
  await expect(column(game, 2)).toHaveText(countFrom(12, -1, HISTORY_PAGE_SIZE));
  await game.button('Next page').click();
  await expect(column(game, 2)).toHaveText(['2', '1']);
  await expect(game.button('Next page')).toBeDisabled();

  await game.button('Details').first().focus();
  await game.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('SEED-2');
  await expect(figure(page.getByRole('dialog'), 'Money earned')).toHaveText('$2.200');
  await game.button('Close').click();

  const csv = join(temporaryFolder(), 'runs.csv');
  await answerFileDialogs(game, csv);
  await game.button('Export CSV').click();
  await expect(toasts(game)).toContainText('runs.csv');
  expect(readFileSync(csv, 'utf8').trim().split('\n')).toHaveLength(1 + runs.length);
});

test('the board gives a Daily its own date and twist, and runs under older rules are marked', async ({
  launch,
}) => {
  // Begun on the 1st, ended on the 3rd, and read where noon UTC is already the next day.
  const daily = finishedRun(
    2,
    { board: 'daily', timestamp: Date.UTC(2025, 2, 3, 12) },
    { mode: 'daily', seed: '2025-03-01', challenge: 'gale' },
  );
  const runs = [daily, finishedRun(3), finishedRun(4, {}, { rules: 1 })];
  const game = await launch({
    dataFolder: folderWith({ runs }),
    env: { ...inLocale('en_US'), TZ: 'Pacific/Kiritimati' },
  });
  const { page } = game;
  const mark = 'Older rules (version 1)';
  const markedRow = page.getByRole('row').filter({ has: page.getByRole('img', { name: mark }) });

  await game.button('High Scores').click();
  await expect(page.getByRole('columnheader').nth(4)).toHaveText('Enemy skill');
  await expect(markedRow.locator('td:nth-child(3)')).toHaveText(['4']);
  await game.button('Details').first().click();
  await expect(page.getByRole('dialog')).toContainText(mark);
  await game.button('Close').click();

  await tab(game, 'Daily').click();
  await expect(column(game, 8)).toHaveText(['Mar 1, 2025']);
  await expect(column(game, 9)).toHaveText(['Gale']);
  await game.button('Back').click();
  await game.button('History').click();
  await expect(markedRow.locator('td:nth-child(2)')).toHaveText(['4']);
  await expect(column(game, 4)).toContainText(['Daily: Gale']);
});

test('lifetime figures add up every run, by commander and by weapon, and scroll by arrows', async ({
  launch,
}) => {
  const game = await launch({
    dataFolder: folderWith({ runs: [1, 5, 30].map((rounds) => finishedRun(rounds)) }),
  });
  const { page } = game;
  await game.button('History').click();
  await game.button('Lifetime Figures').click();

  const commanders = page.getByRole('region', { name: 'By commander' }).getByRole('listitem');
  await expect(commanders).toHaveCount(2);
  await expect(commanders.first().getByRole('definition')).toHaveText(['2', '5', '3', '900']);
  const rows = page.getByRole('region', { name: 'By weapon' }).getByRole('row');
  await expect(rows).toHaveCount(1 + 30);
  await expect(rows.nth(1).getByRole('cell')).toHaveText(['Basic Shot', '12', '75%', '37.5', '450']);

  await expect(rows.last()).not.toBeInViewport();
  await game.press('ArrowUp');
  for (let presses = 0; presses < 5; presses++) await game.press('ArrowDown');
  await expect(rows.last()).toBeInViewport();
});

test('a stored run may name things that this build does not know', async ({ launch }) => {
  const run = finishedRun(3, {}, { rules: 99, commander: 'admiral', challenge: 'eclipse' });
  Object.assign(run.result, { finalDifficulty: 'mythic', powers: { gunnery: 1, telepathy: 2 } });
  run.result.stats.weaponsUsed = ['basic', 'black-hole'];
  const game = await launch({ dataFolder: folderWith({ runs: [run] }) });

  await game.button('High Scores').click();
  await expect(column(game, 5)).toHaveText(['Unknown']);
  await game.button('Details').click();
  const details = game.page.getByRole('dialog');
  for (const words of ['Unknown commander', 'Unknown challenge', 'Newer rules (version 99)'])
    await expect(details).toContainText(words);
  await expect(details.getByRole('img', { name: 'Unknown power, level 2' })).toBeVisible();
  await expect(details.locator('img:not([src])')).toHaveCount(0);
  await figure(details, 'Weapons used').getByText('2').hover();
  await expect(game.page.getByRole('tooltip')).toContainText('Basic Shot and Unknown weapon');
});

test('a run is watched from the history, exported, and opened by dialog and by drop', async ({ launch }) => {
  const game = await launch({ settings: { gameSpeed: 3 } });
  const { page } = game;
  const replayState = async () => (await game.snapshot()).session;
  await game.button('New Run').click();
  await game.button('Start Run').click();
  await game.button('Start Round').click();
  await game.waitForPhase('roll');
  await perform(game, { type: 'roll', black: 1 });
  await perform(game, { type: 'fire', weapon: 'basic', angle: 45, power: 60 });
  await nextDecision(game);
  await perform(game, { type: 'abandon' });
  await game.button('Main Menu').click();

  await game.button('History').click();
  await game.button('Details').click();
  const file = join(temporaryFolder(), 'run.scorchreplay');
  await answerFileDialogs(game, file);
  await game.button('Export Replay').click();
  await expect(toasts(game)).toContainText('run.scorchreplay');

  await game.button('Watch Replay').click();
  await radio(game, '8×').click();
  await expect(game.button('Restart')).toBeVisible();
  expect(await replayState()).toMatchObject({ replay: { speed: 8, ended: true, verifiable: true } });
  await expect(page.getByText('Not verifiable')).toHaveCount(0);
  await expect(page.locator('[inert]').getByText('Game over')).toBeVisible();

  await radio(game, '1×').click();
  const transport = page.getByRole('region', { name: 'Replay controls' }).getByRole('button').first();
  // Restart, then Pause; on a slow machine the replay may run out in between.
  await expect(async () => {
    const before = await replayState();
    await transport.click();
    await expect.poll(replayState).not.toEqual(before);
    expect(await replayState()).toMatchObject({ paused: true, replay: { ended: false } });
  }).toPass();
  await expect(transport).toHaveText('Play');
  await game.press('Escape');
  await game.button('Close').click();

  await game.button('Open Replay').click();
  await game.button('Close Replay').click();
  await expect(game.button('Open Replay')).toBeFocused();
  await dropFile(game, file);
  await game.button('Close Replay').click();
  await expect(game.button('Open Replay')).toBeVisible();

  writeFileSync(file, 'not what it was');
  await dropFile(game, file);
  await expect(toasts(game)).toContainText(/not a .*replay/i);
  expect(await game.snapshot()).toMatchObject({ session: null, profile: { lifetime: { totalRuns: 1 } } });

  // A drag whose end the page never hears of leaves no curtain.
  const curtain = page.getByText('Drop a replay to watch it');
  await dragFile(game, file, ['dragEnter']);
  await expect(curtain).toBeVisible();
  await page.mouse.move(320, 320);
  await expect(curtain).toBeHidden();
});
