// See TWO_COMPILERS in main/app/shell/v8.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, temporaryFolder, test } from './support';

/** Sparkplug has no event of its own. */
const isCompiling = ({ name, args }) =>
  ['V8.MaglevTask', 'V8.OptimizeBackground'].includes(name) || args?.src_file?.includes('baseline-batch');

test('compilers never hold more than two of the page’s helper threads', async ({ launch }) => {
  const game = await launch({ settings: {} });
  await game.app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['disabled-by-default-v8.compile', 'toplevel'] }),
  );
  for (const button of ['New Run', 'Start Run', 'Pause']) await game.button(button).click();
  const trace = join(temporaryFolder(), 'trace.json');
  const pagePid = await game.app.evaluate(async ({ contentTracing, BrowserWindow }, path) => {
    await contentTracing.stopRecording(path);
    return BrowserWindow.getAllWindows()[0].webContents.getOSProcessId();
  }, trace);

  const jobs = JSON.parse(readFileSync(trace, 'utf8')).traceEvents.filter(
    (event) => event.pid === pagePid && isCompiling(event),
  );
  const threadsAt = (time) =>
    new Set(jobs.filter(({ ts, dur }) => ts <= time && time < ts + dur).map(({ tid }) => tid)).size;
  expect([1, 2]).toContain(Math.max(...jobs.map(({ ts }) => threadsAt(ts))));
});
