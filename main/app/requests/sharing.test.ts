import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay, encodeReplay } from '@main/formats/testing/files';
import { MAX_CLIP_BYTES } from '@shared/clip';
import { applyPatch } from '@shared/patch';
import { describe, expect, it, vi } from 'vitest';
import { resultText } from '../resultText';
import { finishShortRun, launch } from '../testing/launch';

const replayFile = (name) => readFileSync(`main/formats/testing/release-1/replays/${name}.scorchreplay`);
const MP4 = Uint8Array.from(Buffer.from('\0\0\0\x18ftypisom'));

async function watch(file) {
  const app = await launch();
  await app.must('openReplay', file);
  return app;
}

const firings = (events) => events.filter(({ type }) => type === 'fired');
const firingsIn = ({ ticks }) => firings(ticks.flatMap(({ events }) => events));

describe('a result as text', () => {
  const copyLast = (app) => app.ask('copyResult', { runId: app.screen.session.placing.runId });

  it('gives a Daily its date in the language of the player, and is refused if the clipboard fails', async () => {
    const app = await launch();
    vi.setSystemTime(Date.UTC(2026, 2, 1, 23, 30));
    await finishShortRun(app, { mode: 'daily' });
    await app.must('changeSettings', { language: 'de' });
    expect(await copyLast(app)).toMatchObject({ ok: true });
    expect(app.host.copy.mock.lastCall[0]).toMatch(
      /^Scorched Earth.*\nTageslauf vom 1\. März 2026 · .*\n.*0 Schaden/,
    );

    app.host.copy.mockRejectedValue(new Error('No clipboard.'));
    expect(await copyLast(app)).toMatchObject({ ok: false });
  });

  it('is not offered for a Standard run', async () => {
    const app = await launch();
    await finishShortRun(app);
    expect(await copyLast(app)).toMatchObject({ ok: false });
    expect(app.host.copy).not.toHaveBeenCalled();
  });

  it('says that a Descent was won, but not how', async () => {
    await launch();
    const setup = {
      mode: 'descent',
      seed: 'ROAD-1',
      commander: 'warden',
      descent: { kind: 'standard', depth: 2 },
    };
    const fights = Array.from({ length: 48 }, (_, fight) => ({ won: true, madness: fight < 24 ? 1 : 20 }));
    expect(
      resultText({ setup, descent: { ending: 'any', act: 3, score: 4200, fights } }).split('\n'),
    ).toEqual([
      'Scorched Earth: Synthwave Edition',
      'The Descent · Warden · Depth 2',
      'Reached the bottom · 48 fights won · Score 4,200',
      `Madness ${'▁'.repeat(12)}${'█'.repeat(12)}`,
      'Take the same road with the seed ROAD-1',
    ]);
  });
});

describe('a clip', () => {
  const unverifiable = () => {
    const replay = decodeReplay(replayFile('daily'));
    replay.result.setup.rules = replay.recording.rules = 99;
    return Buffer.from(encodeReplay(replay));
  };

  it.each([
    ['the rules', () => replayFile('daily')],
    ['keyframes', unverifiable],
  ])(
    'played from %s holds the one shot that is showing, and leaves the replay where it is',
    async (_, file) => {
      const app = await watch(file());
      for (const shot of [1, 2, 3]) {
        app.settle(() => firings(app.events).length === shot);
        const { view } = app.screen;
        const take = await app.must('replayShot');
        const views = [take.view];
        for (const { patch } of take.ticks) views.push(applyPatch(views.at(-1), patch));
        expect(firingsIn(take)).toEqual(firings(app.events).slice(-1));
        expect(views.some(({ battle }) => battle.shells.length > 0)).toBe(true);
        expect([views[0].battle.shells, views.at(-1).battle.shells]).toEqual([[], []]);
        expect(app.game.broadcast.source.view).toEqual(view);
      }
    },
  );

  it('is of the first shot as a round opens, and of the last once the replay has ended', async () => {
    const app = await watch(replayFile('daily'));
    const first = await app.must('replayShot');
    await app.must('replaySpeed', 8);
    app.settle();
    const fired = firings(app.events);
    expect([first, await app.must('replayShot')].flatMap(firingsIn)).toEqual([fired[0], fired.at(-1)]);
  });

  it('is refused where no shot is fired', async () => {
    const app = await watch(replayFile('first-shop'));
    expect(await app.ask('replayShot')).toEqual({ ok: false, reason: 'No shot is fired in this replay.' });
  });

  it('is called saved only when it is a video, and on the disk', async () => {
    const app = await watch(replayFile('first-shop'));
    expect(await app.must('saveClip', MP4)).toBeNull();

    app.chosenPath = join(app.folder, 'missing', 'shot.mp4');
    expect((await app.ask('saveClip', MP4)).reason).toMatch(/^shot\.mp4 could not be written/);

    app.chosenPath = join(app.folder, 'shot.mp4');
    const huge = new Uint8Array(MAX_CLIP_BYTES + 1);
    huge.set(MP4);
    for (const bad of [new Uint8Array(64), huge, 'ftyp'])
      expect((await app.ask('saveClip', bad)).ok).toBe(false);
    expect(readdirSync(app.folder).filter((name) => name.startsWith('shot'))).toEqual([]);

    expect(await app.must('saveClip', MP4)).toEqual({ fileName: 'shot.mp4' });
    expect(new Uint8Array(readFileSync(app.chosenPath))).toEqual(MP4);
  });
});
