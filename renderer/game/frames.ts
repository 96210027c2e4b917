// Shows frames as they come. On a page that cannot keep up, quiet ones are merged, or they would pile up without end.
import type { Push } from '@shared/ipc';
import { applyPatch } from '@shared/patch';
import type { RunView } from '@shared/view';
import { gameEvents } from './signals';
import { useGame } from './store';

/** After drawing a view, the page has this long to read the frames that came meanwhile. */
const READING_MS = 4;

let unshown: RunView | null = null;
let isReading = false;

/** Call before anything that must come after the frames so far. */
export function catchUp(): void {
  if (unshown) show(unshown);
}

function stopReading(): void {
  isReading = false;
  catchUp();
}

function show(view: RunView): void {
  unshown = null;
  useGame.setState({ view });
  if (isReading) return;
  isReading = true;
  // React renders in a microtask that is already queued, so the time counts from when it has finished.
  queueMicrotask(() => setTimeout(stopReading, READING_MS));
}

export function receiveFrame({ patch, events }: Extract<Push, { type: 'frame' }>): void {
  const before = unshown ?? useGame.getState().view;
  if (!before) return;
  const view = applyPatch(before, patch);
  const isQuiet = events.length === 0 && view.phase.kind === before.phase.kind;
  if (isQuiet && isReading) unshown = view;
  else show(view);
  for (const event of events) gameEvents.emit({ event, view, before });
}
