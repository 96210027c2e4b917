import { diff } from '@shared/patch';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { receiveFrame } from './frames';
import { gameEvents } from './signals';
import { useGame } from './store';

const viewAt = (tick, kind = 'shot') => ({ tick, phase: { kind } });

let shown, stop;
beforeEach(() => {
  vi.useFakeTimers();
  useGame.setState({ view: viewAt(0) });
  shown = [];
  stop = useGame.subscribe(({ view }) => shown.push(view.tick));
});
afterEach(async () => {
  await vi.runAllTimersAsync();
  stop();
});

function receive(tick, { kind, events = [] } = {}) {
  receiveFrame({ type: 'frame', patch: diff(viewAt(tick - 1), viewAt(tick, kind)), events });
}

it('shows each frame at once while it keeps up', async () => {
  for (const tick of [1, 2, 3]) {
    receive(tick);
    expect(shown.at(-1)).toBe(tick);
    await vi.advanceTimersByTimeAsync(10);
  }
});

it('shows only the last of the quiet frames that have piled up', async () => {
  for (const tick of [1, 2, 3, 4]) receive(tick);
  await vi.runAllTimersAsync();
  expect(shown).toEqual([1, 4]);
});

it('skips no event and no new phase among those that have piled up', async () => {
  const heard = [];
  const stopHearing = gameEvents.listen(({ view, before }) =>
    heard.push([before.tick, view.tick, shown.at(-1)]),
  );
  for (const tick of [1, 2]) receive(tick);
  receive(3, { events: [{ type: 'blast' }] });
  receive(4);
  receive(5, { kind: 'roll' });
  receive(6, { kind: 'roll' });
  await vi.runAllTimersAsync();
  stopHearing();
  expect(shown).toEqual([1, 3, 5, 6]);
  expect(heard).toEqual([[2, 3, 3]]);
});
