// A double click on a replay, as each desktop passes it on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname } from 'node:path';
import { appEnvironment } from '../scripts/lib/electron';
import { toasts } from './screens/testing/locators';
import { REPLAY } from './screens/testing/replayFile';
import { expect, test } from './support';
import { electronBinary, PROJECT_ROOT } from './support/electron';

test('a replay opens from the first launch or a second, but never over a run', async ({ launch }) => {
  const game = await launch({ args: [REPLAY] });
  await game.button('Close Replay').click();
  await expect(game.button('New Run')).toBeVisible();

  const args = [PROJECT_ROOT, `--user-data-dir=${game.dataFolder}`, '--no-sandbox', basename(REPLAY)];
  const second = spawn(electronBinary(), args, {
    env: appEnvironment(),
    cwd: dirname(REPLAY),
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await game.button('Close Replay').click();

  const openAsOnMacOs = (file) =>
    game.app.evaluate(
      ({ app }, path) => app.emit('open-file', { preventDefault: () => undefined }, path),
      file,
    );
  await openAsOnMacOs(`${REPLAY}.lost`);
  await expect(toasts(game)).toContainText('does not exist');

  await game.button('New Run').click();
  await game.button('Start Run').click();
  await game.waitForPhase('shop');
  await openAsOnMacOs(REPLAY);
  await expect(toasts(game)).toContainText('Return to the main menu first.');
  expect((await game.view()).phase.kind).toBe('shop');
});
