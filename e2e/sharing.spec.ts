import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finishedDescent } from './screens/testing/descents';
import { toasts } from './screens/testing/locators';
import { everythingEarned, folderWith } from './screens/testing/profiles';
import { REPLAY } from './screens/testing/replayFile';
import { answerFileDialogs, expect, temporaryFolder, test, type Game } from './support';

/** Plays a file as a browser would. Each of `changes` is how many pixels differ clearly from the sample before. */
const inspectVideo = ({ page }: Game, path: string) =>
  page.evaluate(
    async (base64) => {
      const video = Object.assign(document.createElement('video'), {
        src: `data:video/mp4;base64,${base64}`,
      });
      const next = (event: string) =>
        new Promise((resolve, reject) => {
          video.addEventListener(event, resolve, { once: true });
          video.onerror = () => reject(new Error(video.error.message));
        });
      await next('loadeddata');
      const { duration, videoWidth: width, videoHeight: height } = video;
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      const samples: Uint8ClampedArray[] = [];
      for (const share of [0.05, 0.35, 0.6, 0.9]) {
        video.currentTime = duration * share;
        await next('seeked');
        pen.drawImage(video, 0, 0);
        samples.push(pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1));
      }
      const changes = samples
        .slice(1)
        .map(
          (greens, before) => greens.filter((green, at) => Math.abs(green - samples[before][at]) > 80).length,
        );
      return { duration, width, height, changes };
    },
    readFileSync(path, 'base64'),
  );

test('a shot of a replay is saved as a video that plays, and a cancelled one is not', async ({ launch }) => {
  const game = await launch({ settings: {} });
  await answerFileDialogs(game, REPLAY);
  await game.button('History').click();
  await game.button('Open Replay').click();
  await game.page.getByRole('region', { name: 'Replay controls' }).getByText('Pause').click();
  // However far it has played meanwhile, the first shot is the one that is filmed.
  await game.page.evaluate(() => window.scorched.request('replayJump', { round: 1 }));
  const path = join(temporaryFolder(), 'shot');
  await answerFileDialogs(game, path);

  // Cancelled from within the page, since a fast computer could finish before a second click.
  await game.button('Save Clip').evaluate(async (button: HTMLElement) => {
    button.click();
    await Promise.resolve();
    document.querySelector<HTMLElement>('dialog[open] button').click();
  });
  await expect(toasts(game)).toContainText('It was cancelled.');
  expect(existsSync(`${path}.mp4`)).toBe(false);

  const before = await game.view();
  await game.button('Save Clip').click();
  await expect(toasts(game)).toContainText('shot.mp4');
  await expect(game.button('Save Clip')).toBeFocused();
  expect(await game.view()).toEqual(before);

  const { duration, changes, ...size } = await inspectVideo(game, `${path}.mp4`);
  expect(size).toEqual({ width: 1280, height: 720 });
  expect(duration).toBeGreaterThan(2.5);
  expect(duration).toBeLessThan(10);
  expect(Math.min(...changes)).toBeGreaterThan(50);
});

test('a past Descent is copied to the clipboard', async ({ launch }) => {
  const game = await launch({
    dataFolder: folderWith({ runs: [finishedDescent()], progress: everythingEarned() }),
  });
  await game.button('The Descent').click();
  await game.button('Records').click();
  await game.button('Details').click();
  await game.button('Copy Result').click();
  await expect(toasts(game)).toContainText('Copied');
  expect(await game.app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /act 2 of 3[^]*TOUR-2345$/,
  );
});
