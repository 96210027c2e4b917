import { app } from 'electron';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { watchGpu } from './gpu';

vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events');
  return { app: Object.assign(new EventEmitter(), { disableDomainBlockingFor3DAPIs: () => {} }) };
});

function report(webgl) {
  app.getGPUFeatureStatus = () => ({ webgl });
  app.emit('gpu-info-update');
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it.each([
  ['enabled', 'webgl'],
  ['unavailable_software', 'canvas'],
])('takes WebGL that is %s for %s', async (status, renderer) => {
  const gpu = watchGpu();
  report(status);
  expect(await gpu.renderer()).toBe(renderer);
});

it('starts on Canvas while a slow GPU is silent, and moves to WebGL when it reports', async () => {
  const gpu = watchGpu();
  const changes = [];
  gpu.onChange((renderer) => changes.push(renderer));
  vi.advanceTimersByTime(5000);
  expect(await gpu.renderer()).toBe('canvas');

  report('enabled');
  report('enabled');
  expect(changes).toEqual(['webgl']);
  expect(await gpu.renderer()).toBe('webgl');
});
