import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import { spawnPiped } from './support/pipe';

test('the debugging pipe lets an answer resolve before the event that came with it', async () => {
  const both = String.raw`require('fs').writeSync(4, '{"id":1}\0{"method":"event"}\0')`;
  const { child, transport } = spawnPiped(process.execPath, ['-e', both, '--'], { env: process.env });
  const heard = [];
  transport.onmessage = ({ id, method }) =>
    id ? queueMicrotask(() => heard.push('answer')) : heard.push(method);
  await once(child, 'close');
  await expect.poll(() => heard).toEqual(['answer', 'event']);
});
