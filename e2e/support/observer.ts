// Listens to what the main process tells the renderer, so that a test can wait on states. It changes nothing.
import type { Page } from '@playwright/test';
import type { GameEvent } from '@shared/events';
import type { Bridge, Push, Snapshot } from '@shared/ipc';
import { applyPatch } from '@shared/patch';

export interface Observed {
  snapshot: Snapshot;
  /** Every event since launch, oldest first. */
  events: GameEvent[];
}

function absorb(observed: Observed, push: Push): void {
  const { snapshot } = observed;
  if (push.type === 'snapshot') observed.snapshot = { ...snapshot, ...push.changes };
  if (push.type !== 'frame' || !snapshot.view) return;
  observed.snapshot = { ...snapshot, view: applyPatch(snapshot.view, push.patch) };
  observed.events.push(...push.events);
}

/** Call on the main menu: the handshake would pause a run. It lasts until the page is reloaded. */
export async function observe(page: Page): Promise<() => Promise<Observed>> {
  const inbox = await page.evaluateHandle(async () => {
    const bridge: Bridge = window.scorched;
    const reply = await bridge.request('ready', undefined);
    if (!reply.ok) throw new Error(reply.reason);
    const pushes: Push[] = [];
    bridge.onPush((push) => pushes.push(push));
    return { snapshot: reply.value, pushes };
  });
  const observed: Observed = { snapshot: await inbox.evaluate(({ snapshot }) => snapshot), events: [] };

  return async () => {
    // As one string, since Playwright is slow to carry thousands of small values.
    const pushes = await inbox.evaluate(({ pushes }) => JSON.stringify(pushes.splice(0)));
    for (const push of JSON.parse(pushes) as Push[]) absorb(observed, push);
    return observed;
  };
}
