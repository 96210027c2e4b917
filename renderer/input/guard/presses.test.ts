import { afterEach, beforeEach, expect, it, vi } from 'vitest';

let guard;
const wait = (ms) => vi.advanceTimersByTime(ms);
const press = (kind = 'confirm') => guard.admit(kind, performance.now());

beforeEach(async () => {
  vi.resetModules();
  guard = await import('./presses');
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

it('lets any number of presses through while the screen stays', () => {
  expect([press(), press(), press()]).toEqual([true, true, true]);
});

it('ignores the second half of a double press, and takes a later one', () => {
  press();
  guard.noteNewScreen(false);
  wait(guard.SAME_GESTURE_MS - 1);
  expect(press()).toBe(false);
  wait(guard.SAME_GESTURE_MS);
  expect(guard.useGuard.getState().until).toEqual({});
  expect(press()).toBe(true);
});

it.each([0, 81, 299])('ignores steady tapping that goes on through a change %i ms after a tap', (ms) => {
  press();
  guard.noteTick();
  wait(ms);
  guard.noteNewScreen(false);
  wait(300 - ms);
  for (let taps = 0; taps < 30; taps++) {
    expect(press()).toBe(false);
    guard.noteSteering();
    wait(300);
  }
  wait(200);
  expect(press()).toBe(true);
});

it('makes nobody wait who asked for the screen, and then does something else', () => {
  press('pointer');
  guard.noteNewScreen(false);
  expect(press('confirm')).toBe(true);
  guard.noteNewScreen(false);
  guard.noteSteering();
  expect(press('confirm')).toBe(true);
});

it.each(['confirm', 'back', 'pointer'])(
  'ignores a first %s press on a screen that came by itself',
  (kind) => {
    guard.noteNewScreen(false);
    wait(guard.REACTION_MS - 1);
    expect(press(kind)).toBe(false);
  },
);

it('takes a press on a screen that came by itself once there was time to see it', () => {
  guard.noteNewScreen(false);
  wait(guard.REACTION_MS);
  expect(press()).toBe(true);
});
