import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyProgress, markTrainingOffered, type Progress } from '@main/progress';
import type { RunState } from '@main/sim';
import { prepareDataFolder } from '@main/storage/prepare';
import type { ElectronApplication } from '@playwright/test';
import type { Settings } from '@shared/settings';
import { PROJECT_ROOT, resizeWindow, startElectron, type Size } from './electron';
import { limitFrameRate } from './frameRate';
import { attach, GamePage, type Attached } from './gamePage';

export interface LaunchOptions {
  /** Saved as the suspended run, through the real storage code. */
  run?: RunState;
  /** Whether to press Continue. By default, when there is a `run`. */
  resume?: boolean;
  settings?: Partial<Settings>;
  /** With a `run` or `settings`, the default is a player who has already been offered Training. */
  progress?: Progress;
  /** Of the next Standard run. */
  seed?: string;
  size?: Size;
  /** Device pixels to a CSS pixel. */
  scale?: number;
  /** What the system asks for, which the game follows unless `settings` say otherwise. */
  systemMotion?: 'reduce' | 'no-preference';
  /** By default, the display's own. */
  framesPerSecond?: number;
  /** By default a new, empty one, which is deleted when this process ends. */
  dataFolder?: string;
  args?: string[];
  env?: Record<string, string>;
}

let scratch: string | undefined;

export function temporaryFolder(): string {
  if (!scratch) {
    const root = (scratch = mkdtempSync(join(tmpdir(), 'scorched-e2e-')));
    process.once('exit', () => {
      try {
        rmSync(root, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        // A game that is still ending writes there, and a throw would keep the worker from exiting.
      }
    });
  }
  return mkdtempSync(join(scratch, 'data-'));
}

/** The built game, running in real Electron. */
export class Game extends GamePage {
  /** Starts the game, and waits for the main menu or the resumed run. */
  static async launch(options: LaunchOptions = {}): Promise<Game> {
    const { run, settings, progress, seed, size, scale, dataFolder = temporaryFolder() } = options;
    if (run ?? settings ?? progress) {
      const usual = options.dataFolder ? undefined : markTrainingOffered(emptyProgress());
      prepareDataFolder(dataFolder, { state: run, settings, progress: progress ?? usual });
    }
    const args = [PROJECT_ROOT, `--user-data-dir=${dataFolder}`, ...(options.args ?? [])];
    if (seed) args.push(`--seed=${seed}`);
    if (scale) args.push(`--force-device-scale-factor=${scale}`);

    const { app, page } = await startElectron(args, options.env);
    try {
      if (options.systemMotion) await page.emulateMedia({ reducedMotion: options.systemMotion });
      const game = new Game(app, dataFolder, await attach(page));
      if (options.framesPerSecond) await limitFrameRate(page, options.framesPerSecond);
      if (size) await game.resize(size);
      if (options.resume ?? run) await game.resume();
      return game;
    } catch (error) {
      app.process().kill('SIGKILL');
      throw error;
    }
  }

  private running = true;

  private constructor(
    readonly app: ElectronApplication,
    readonly dataFolder: string,
    attached: Attached,
  ) {
    super(attached);
    app.on('close', () => (this.running = false));
  }

  get isRunning(): boolean {
    return this.running;
  }

  resize(size: Size): Promise<void> {
    return resizeWindow(this.app, this.page, size);
  }

  async close(): Promise<void> {
    if (this.running) await this.app.close();
  }

  /** Ends the main process as a crash would. */
  async kill(): Promise<void> {
    const ended = once(this.app.process(), 'exit');
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL');
    await ended;
    this.running = false;
  }
}
