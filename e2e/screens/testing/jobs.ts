import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { slowReplay } from '@main/formats/testing/files';
import { expect } from '@playwright/test';
import { dropFile } from '../../support';
import { finishedRun } from './profiles';

/** Drops a replay that takes long to check, watches the check advance, and cancels it. */
export async function cancelSlowJob(game, folder) {
  const path = join(folder, 'slow.scorchreplay');
  writeFileSync(path, slowReplay(finishedRun(1, {}, { rules: 1 }).result));
  await dropFile(game, path);

  // Each report of progress comes through the main thread, so that must be free.
  const dialog = game.page.getByRole('dialog', { name: 'Checking the replay' });
  await expect(dialog).toContainText(/[1-9]\d?%/);
  await game.button('Cancel').click();
  await expect(dialog).toBeHidden();
  expect(await game.snapshot()).toMatchObject({ job: null, session: null });
}
