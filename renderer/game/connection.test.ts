import { expect, it, vi } from 'vitest';
import { request, send } from './connection';

function listen() {
  const asked = vi.fn(async () => ({ ok: true }));
  vi.stubGlobal('window', { scorched: { request: asked } });
  return asked;
}

it('chooses one power for a double press, and another once that is answered', async () => {
  const asked = listen();
  const choice = { type: 'levelUp', power: 'plating' };
  send(choice);
  await request('command', choice);
  expect(asked).toHaveBeenCalledTimes(1);
  await request('command', choice);
  expect(asked).toHaveBeenCalledTimes(2);
});

it('buys twice for two presses, however quick', () => {
  const asked = listen();
  send({ type: 'buy', ware: 'missile' });
  send({ type: 'buy', ware: 'missile' });
  expect(asked).toHaveBeenCalledTimes(2);
});

it('drops nothing from a quick on, off and on', async () => {
  const asked = listen();
  await Promise.all([true, false, true].map((isOn) => request('hurry', isOn)));
  expect(asked.mock.calls.map(([, isOn]) => isOn)).toEqual([true, false, true]);
});
