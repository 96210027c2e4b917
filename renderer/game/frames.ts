// Shows frames as they come. On a page that cannot keep up, those that have piled up are shown together,
// so that React renders them once.
import type { GameEvent } from '@shared/events';
import type { Push } from '@shared/ipc';
import { applyPatch } from '@shared/patch';
import type { RunView } from '@shared/view';
import { gameEvents } from './signals';
import { useGame } from './store';

/** After drawing a view, the page has this long to read the frames that came meanwhile. */
const READING_MS = 4;

interface Unshown {
  view: RunView;
  before: RunView;
  events: GameEvent[];
}

let unshown: Unshown[] = [];
let isReading = false;

const isQuiet = ({ view, before, events }: Unshown): boolean =>
  events.length === 0 && view.phase.kind === before.phase.kind;

/** Call before anything that must come after the frames so far. */
export function catchUp(): void {
  const frames = unshown;
  unshown = [];
  frames.forEach((frame, index) => {
    if (!isQuiet(frame) || index === frames.length - 1) show(frame);
  });
}

function stopReading(): void {
  isReading = false;
  catchUp();
}

function show({ view, before, events }: Unshown): void {
  useGame.setState({ view });
  for (const event of events) gameEvents.emit({ event, view, before });
  if (isReading) return;
  isReading = true;
  // React renders in a microtask that is already queued, so the time counts from when it has finished.
  queueMicrotask(() => setTimeout(stopReading, READING_MS));
}

export function receiveFrame({ patch, events }: Extract<Push, { type: 'frame' }>): void {
  const before = unshown.at(-1)?.view ?? useGame.getState().view;
  if (!before) return;
  unshown.push({ view: applyPatch(before, patch), before, events });
  if (!isReading) catchUp();
}
