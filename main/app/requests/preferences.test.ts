import { tamper } from '@main/storage/testing/samples';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { expect, it } from 'vitest';
import { launch } from '../testing/launch';
import { unlockedFolder } from '../testing/unlocked';

it('applies settings at once, keeps them, and resets them', async () => {
  const app = await launch();
  await app.must('changeSettings', { fullscreen: true, shake: 0, hints: undefined });
  const changed = { ...DEFAULT_SETTINGS, fullscreen: true, shake: 0 };
  expect(app.screen.settings).toEqual(changed);
  expect(app.host.setFullscreen).toHaveBeenLastCalledWith(true);
  app.kill();

  const again = await launch(app);
  expect(again.screen.settings).toEqual(changed);
  await again.must('resetSettings');
  expect(again.screen.settings).toEqual(DEFAULT_SETTINGS);
});

it('gives only the missing or wrong settings their defaults', async () => {
  const folder = unlockedFolder();
  tamper(
    folder,
    `REPLACE INTO documents VALUES ('settings', '{"shake":0,"gameSpeed":99,"keys":{"act":"Enter"}}')`,
  );
  const keys = { ...DEFAULT_SETTINGS.keys, act: 'Enter' };
  expect((await launch({ folder })).screen.settings).toEqual({ ...DEFAULT_SETTINGS, shake: 0, keys });
});

it('keeps an earned loadout, and refuses one that is locked', async () => {
  expect(await (await launch()).ask('changeLoadout', { skin: 'blue' })).toMatchObject({ ok: false });
  const app = await launch({ folder: unlockedFolder() });
  await app.must('changeLoadout', { skin: 'blue' });
  await app.must('markTrainingOffered');
  app.kill();
  expect((await launch(app)).screen.profile.progress).toMatchObject({
    loadout: { skin: 'blue' },
    trainingOffered: true,
  });
});
