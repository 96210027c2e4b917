// Tells a press that was meant for the screen before from one that is meant for this one.
import { create } from 'zustand';

/** Presses that commit to something. Steering, such as an arrow or Tab, is always let through. */
export type PressKind = 'confirm' | 'back' | 'pointer';

/** A press this soon after its like is the same gesture. It is the usual limit of a double click. */
export const SAME_GESTURE_MS = 500;
/** Nobody has read a screen, and chosen, sooner than this. */
export const REACTION_MS = 350;

interface Guard {
  /** Until when each kind is ignored. An entry is taken out when its time is up. */
  until: Partial<Record<PressKind, number>>;
  /** The player did not ask for this screen, so that any press may be a stray one. */
  isSurprise: boolean;
}

export const useGuard = create<Guard>()(() => ({ until: {}, isSurprise: false }));

let last: { kind: PressKind; at: number } | null = null;
let hasRunMovedOn = false;
let expiry: ReturnType<typeof setTimeout> | undefined;

function ignoreUntil(deadlines: Guard['until'], isSurprise = useGuard.getState().isSurprise): void {
  const now = performance.now();
  const running = Object.entries(deadlines).filter(([, deadline]) => deadline > now);
  const until = Object.fromEntries(running);
  useGuard.setState({ until, isSurprise });
  clearTimeout(expiry);
  if (running.length === 0) return;
  const soonest = Math.min(...running.map(([, deadline]) => deadline));
  expiry = setTimeout(() => ignoreUntil(until), soonest - now);
}

/** Whether a press counts. One that does not prolongs the wait, so that steady tapping never gets through. */
export function admit(kind: PressKind, at: number): boolean {
  const { until } = useGuard.getState();
  const isStray = at < (until[kind] ?? 0);
  if (isStray) ignoreUntil({ ...until, [kind]: at + SAME_GESTURE_MS });
  notePress(kind, at);
  return !isStray;
}

export function notePress(kind: PressKind, at: number): void {
  last = { kind, at };
  hasRunMovedOn = false;
}

/** Whoever steers on a screen that they asked for has seen it. */
export function noteSteering(): void {
  if (!useGuard.getState().isSurprise) ignoreUntil({});
}

export function noteTick(): void {
  hasRunMovedOn = true;
}

/** The battle itself surprises nobody: `isBattle` says that no screen or prompt covers it. */
export function noteNewScreen(isBattle: boolean): void {
  const now = performance.now();
  const gesture = last && now < last.at + SAME_GESTURE_MS ? last : null;
  const isSurprise = !isBattle && (hasRunMovedOn || !gesture);
  const seenAt = isSurprise ? now + REACTION_MS : 0;
  const until = { confirm: seenAt, back: seenAt, pointer: seenAt };
  if (gesture) until[gesture.kind] = Math.max(seenAt, gesture.at + SAME_GESTURE_MS);
  ignoreUntil(until, isSurprise);
}
