import { setTimeout as delay } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import type { EventOf, GameEvent } from '@shared/events';
import type { Snapshot } from '@shared/ipc';
import type { PhaseView, RunView } from '@shared/view';
import { PATIENCE_MS } from './electron';
import { observe, type Observed } from './observer';
import { settled } from './settled';

/** Most answers come at once. A long wait is looked at less often, since each look costs the page. */
const POLL_MS = { first: 10, longest: 100 };

export interface Attached {
  page: Page;
  errors: string[];
  observed: () => Promise<Observed>;
}

async function collectErrors(page: Page): Promise<string[]> {
  const errors: string[] = [];
  const onError = (error: Error): void => void errors.push(error.stack ?? error.message);
  const onMessage = (message: { type: () => string; text: () => string }): void => {
    if (message.type() === 'error') errors.push(message.text());
  };
  page.on('pageerror', onError).on('console', onMessage);
  (await page.pageErrors()).forEach(onError);
  (await page.consoleMessages()).forEach(onMessage);
  return errors;
}

/** Waits for the main menu, in whatever language, and starts listening. */
export async function attach(page: Page): Promise<Attached> {
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = await collectErrors(page);
  try {
    // A replay that is named at launch takes the menu's place.
    const replay = page.getByRole('button', { name: 'Close Replay' });
    await page.getByRole('navigation').or(replay).first().waitFor();
  } catch (cause) {
    throw new Error(['The main menu never came.', ...errors].join('\n'), { cause });
  }
  return { page, errors, observed: await observe(page) };
}

/** The game's window, however the game was started. */
export class GamePage {
  readonly page: Page;
  /** Uncaught and logged errors of the renderer. A test that expects one takes it out. */
  readonly errors: string[];
  private readonly observed: () => Promise<Observed>;

  constructor({ page, errors, observed }: Attached) {
    this.page = page;
    this.errors = errors;
    this.observed = observed;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses a key on purpose, as soon as the screen that is showing will take it. Clicks wait by themselves. */
  async press(key: string): Promise<void> {
    await settled(this.page);
    await this.page.keyboard.press(key);
  }

  /** Presses Continue on the main menu. */
  async resume(): Promise<RunView> {
    await this.page.getByRole('button', { name: /^Continue/ }).click();
    return this.waitFor(() => true);
  }

  async snapshot(): Promise<Snapshot> {
    return (await this.observed()).snapshot;
  }

  async view(): Promise<RunView> {
    const { view } = await this.snapshot();
    if (!view) throw new Error('No run is on screen.');
    return view;
  }

  /** Every event of this type since launch. */
  async events<Type extends GameEvent['type']>(type: Type): Promise<EventOf<Type>[]> {
    return (await this.observed()).events.filter((event): event is EventOf<Type> => event.type === type);
  }

  /** It polls, so wait for a state that lasts; for a passing moment, poll `events`. */
  async waitFor(isReached: (view: RunView) => boolean): Promise<RunView> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let pause = POLL_MS.first; ; pause = Math.min(2 * pause, POLL_MS.longest)) {
      const { view } = await this.snapshot();
      if (view && isReached(view)) return view;
      if (Date.now() > deadline) {
        throw new Error(
          `Waited in vain for ${String(isReached)}. The phase is ${view?.phase.kind ?? 'none'}.`,
        );
      }
      await delay(pause);
    }
  }

  waitForPhase(...kinds: PhaseView['kind'][]): Promise<RunView> {
    return this.waitFor(({ phase }) => kinds.includes(phase.kind));
  }
}
