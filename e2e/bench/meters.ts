// Instruments that work alike on the game and on the empty window.
import { setTimeout as delay } from 'node:timers/promises';
import type { ElectronApplication, Page } from '@playwright/test';
import { sum } from '@shared/math';

/** The time of each animation frame while `action` runs. */
export async function recordFrames(page: Page, action: () => Promise<unknown>): Promise<number[]> {
  const recording = await page.evaluateHandle(() => {
    const recording = { times: [] as number[], isOn: true };
    void (async () => {
      while (recording.isOn) recording.times.push(await new Promise<number>(requestAnimationFrame));
    })();
    return recording;
  });
  await action();
  return recording.evaluate((recording) => {
    recording.isOn = false;
    return recording.times;
  });
}

const gaps = (times: number[]): number[] =>
  times.slice(1).map((time, index) => time - (times[index] ?? time));

export const framesPerSecond = (times: number[]): number => (1000 * (times.length - 1)) / sum(gaps(times));

export const longestFrameMs = (times: number[]): number => Math.max(...gaps(times));

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

/** The working sets of all the app's processes. */
export async function memoryMb(app: ElectronApplication): Promise<number> {
  const sizes = await app.evaluate(({ app }) =>
    app.getAppMetrics().map(({ memory }) => memory.workingSetSize),
  );
  return sum(sizes) / 1024;
}

/** Of one core, over all the app's processes. */
export async function cpuPercent(app: ElectronApplication, forMs: number): Promise<number> {
  const cpuSeconds = async (): Promise<number> =>
    sum(await app.evaluate(({ app }) => app.getAppMetrics().map(({ cpu }) => cpu.cumulativeCPUUsage ?? NaN)));
  const before = await cpuSeconds();
  await delay(forMs);
  return (100 * ((await cpuSeconds()) - before)) / (forMs / 1000);
}

/** Counts what the main process sends the window, as V8 serialises it. Returns the function that reads the count. */
export async function countIpcBytes(app: ElectronApplication): Promise<() => Promise<number>> {
  const counter = await app.evaluateHandle(({ webContents }) => {
    const { serialize } = process.getBuiltinModule('node:v8');
    const counter = { bytes: 0 };
    for (const contents of webContents.getAllWebContents()) {
      const send = contents.send.bind(contents);
      contents.send = (channel, ...args: unknown[]) => {
        counter.bytes += serialize([channel, args]).length;
        send(channel, ...args);
      };
    }
    return counter;
  });
  return () => counter.evaluate(({ bytes }) => bytes);
}

/** Times the main process's event loop from now on. Returns the function that gives its longest silence, in ms. */
export async function watchSilence(app: ElectronApplication): Promise<() => Promise<number>> {
  const delays = await app.evaluateHandle(async () => {
    const delays = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 5 });
    delays.enable();
    // It counts only from its first reading.
    await new Promise((resolve) => setTimeout(resolve, 20));
    return delays;
  });
  return () =>
    delays.evaluate(async (delays) => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      delays.disable();
      return delays.max / 1e6;
    });
}
