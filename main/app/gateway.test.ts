import { readPackedSaves } from '@main/storage/saves';
import { requestSchemas } from '@shared/ipc';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGateway } from './gateway';
import { launch, launchInBattle, LOB, STANDARD } from './testing/launch';

async function expectNoEffect(app, name, payload) {
  const observe = () => [{ ...app.screen }, app.game.run?.view, app.game.storage.read(readPackedSaves)];
  const before = observe();
  expect(await app.ask(name, payload)).toEqual({ ok: false, reason: expect.any(String) });
  expect(observe()).toEqual(before);
  expect(app.errors).toEqual([]);
}

describe('a refused request changes nothing', () => {
  it('when it is malformed', async () => {
    const app = await launchInBattle();
    for (const [name, payload] of [
      ['cheat', undefined],
      ['constructor', undefined],
      [42, undefined],
      ['command', null],
      ['command', { type: 'roll', black: 99 }],
      ['command', { type: 'roll', black: 1, dice: ['success'] }],
      ['command', { type: 'fire', ...LOB, power: NaN }],
      ['changeSettings', { gameSpeed: 1000 }],
      ['startRun', { run: { ...STANDARD, seed: 'mine' }, replace: true }],
      ['startRun', { run: { ...STANDARD, mode: 'seeded', seed: '   ' }, replace: true }],
      ['startRun', { run: { ...STANDARD, mode: 'seeded', seed: 'x'.repeat(65) }, replace: true }],
      ['history', { page: 0, sort: 'id; DROP TABLE runs', descending: true }],
    ]) {
      await expectNoEffect(app, name, payload);
    }
  });

  it('when it is out of turn', async () => {
    const app = await launchInBattle();
    await expectNoEffect(app, 'command', { type: 'fire', ...LOB });
    await expectNoEffect(app, 'command', { type: 'buy', ware: 'missile' });
    await expectNoEffect(app, 'startRun', { run: STANDARD, replace: false });
    await expectNoEffect(app, 'replaySpeed', 2);
    for (const name of ['continueRun', 'importProfile', 'eraseAll']) await expectNoEffect(app, name);
    await app.must('pause', true);
    await expectNoEffect(app, 'command', { type: 'roll', black: 1 });
  });

  it('when no run is under way', async () => {
    const app = await launch();
    await expectNoEffect(app, 'command', { type: 'startRound' });
    await expectNoEffect(app, 'pause', true);
    await expectNoEffect(app, 'continueRun');
    await expectNoEffect(app, 'watchReplay', { runId: 7 });
  });
});

it('answers any payload at all without an error', async () => {
  const app = await launchInBattle();
  const request = fc.tuple(
    fc.constantFrom(...Object.keys(requestSchemas)),
    fc.anything({ withTypedArray: true }),
  );
  await fc.assert(
    fc.asyncProperty(request, async ([name, payload]) => {
      await app.ask(name, payload);
      expect(app.errors).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("logs a handler's error and keeps its details from the player", async () => {
  const logged = [];
  const error = new Error('secret detail');
  const reply = await createGateway({ quit: () => Promise.reject(error) }, (each) => logged.push(each))(
    'quit',
  );
  expect(logged).toEqual([error]);
  expect(reply).toEqual({ ok: false, reason: expect.stringContaining('log file') });
});
