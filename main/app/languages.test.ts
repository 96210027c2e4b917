import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay } from '@main/formats/testing/files';
import { sample } from '@main/formats/testing/samples';
import { verifyReplayFile } from '@main/replay';
import { databasePath } from '@main/storage/open';
import { tempFolder } from '@main/storage/testing/samples';
import { ACHIEVEMENTS } from '@shared/content/achievements';
import { adoptWording } from '@shared/messages';
import { readCatalogue } from '@shared/messages/testing/catalogues';
import { achievementName } from '@shared/words/achievements';
import { titleName } from '@shared/words/names';
import { afterEach, expect, it, vi } from 'vitest';
import { history, launch } from './testing/launch';
import { readWording } from './wording';

afterEach(() => adoptWording({ language: 'en', catalogue: null }, 'en-US'));

async function launchIn(language, options) {
  const app = await launch(options);
  await app.must('changeSettings', { language, gameSpeed: 3 });
  return app;
}

async function exported(app, request, name, payload) {
  const path = (app.chosenPath = join(app.folder, name));
  await app.must(request, payload);
  return path;
}

async function playedIn(language) {
  const app = await launchIn(language);
  await app.start({ mode: 'seeded', commander: 'gunner', seed: 'Вавилон 塔' });
  await app.play(({ stats, phase }) => stats.shotsFired > 0 && phase.kind === 'roll');
  await app.send('abandon');
  await app.must('leave');
  return { app, replay: await exported(app, 'exportReplay', 'run.scorchreplay', { runId: 1 }) };
}

it('refuses in the new language at once, rewords the run on screen, and keeps the choice', async () => {
  const app = await launch();
  await app.start();
  const before = app.screen.view;
  await app.must('changeSettings', { language: 'de' });
  expect(await app.ask('eraseNothing')).toEqual({ ok: false, reason: readCatalogue('de').app.malformed });
  expect(await app.ask('eraseAll')).toEqual({ ok: false, reason: readCatalogue('de').app.leaveFirst });
  expect(app.screen.view).not.toEqual(before);
  await app.must('changeSettings', { language: 'en' });
  expect(app.screen.view).toEqual(before);

  await app.must('changeSettings', { language: 'ru' });
  app.kill();
  expect((await launch(app)).screen.wording).toEqual({ language: 'ru', catalogue: readCatalogue('ru') });
});

it('records the same run and check values in any language, and opens it in another', async () => {
  const [english, russian] = [await playedIn('en'), await playedIn('ru')];
  const [one, other] = [english, russian].map(({ replay }) => decodeReplay(readFileSync(replay)));
  expect(other.recording).toEqual(one.recording);
  expect(other.result).toEqual(one.result);

  const app = await launchIn('zh-CN');
  await app.must('openReplay', readFileSync(russian.replay));
  expect(app.screen.session.replay.verifiable).toBe(true);
  expect(verifyReplayFile(russian.replay).message).toMatch(/^Confirmed: /);
  expect(verifyReplayFile('package.json').message, 'the terminal’s words').toMatch(/^[ -~]+$/);
});

it('opens a profile from another language, and writes the same CSV', async () => {
  const { app: from } = await playedIn('es');
  const csv = readFileSync(await exported(from, 'exportHistory', 'history.csv'), 'utf8');
  const profile = await exported(from, 'exportProfile', 'me.scorchprofile');

  const to = await launchIn('de');
  to.chosenPath = profile;
  await to.must('chooseProfile');
  await to.must('importProfile');
  expect(to.screen.wording.language).toBe('es');
  expect(await history(to)).toEqual(await history(from));
  await to.must('changeSettings', { language: 'en' });
  expect(readFileSync(await exported(to, 'exportHistory', 'history.csv'), 'utf8')).toBe(csv);
});

it('follows the system for a profile from release 1, and translates its title and achievements', async () => {
  const folder = tempFolder();
  copyFileSync(sample('lived-in.db'), databasePath(folder));
  const app = await launch({ folder });
  expect(app.screen.settings.language).toBe('system');

  await app.must('changeSettings', { language: 'ru' });
  const { earned } = app.game.progress;
  const rewards = earned.flatMap((id) => ACHIEVEMENTS[id].rewards);
  const { id: title } = rewards.find(({ kind }) => kind === 'title');
  await app.must('changeLoadout', { title });
  const russian = readCatalogue('ru');
  expect(titleName(app.screen.profile.progress.loadout.title)).toBe(russian.titles[title]);
  expect(earned.map(achievementName)).toEqual(earned.map((id) => russian.achievements[id].name));
});

it('stays in English when a catalogue cannot be read, and logs why', () => {
  const report = vi.fn();
  expect(readWording(tempFolder(), 'de', report)).toEqual({ language: 'en', catalogue: null });
  expect(report).toHaveBeenCalledOnce();
});
