// The sound of the running game, watched through the developer tools' own protocol.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { needPrograms } from '../scripts/lib/system-packages';
import { battleScene, expect, nextDecision, perform, temporaryFolder, test } from './support';
import { attach, GamePage } from './support/gamePage';

async function watchAudio(page) {
  const audio = { state: 'absent', oscillators: 0, samples: 0 };
  const tools = await page.context().newCDPSession(page);
  let live;
  const onContext = ({ context }) => {
    if (context.contextType !== 'realtime') return;
    live = context.contextId;
    audio.state = context.contextState;
  };
  tools.on('WebAudio.contextCreated', onContext).on('WebAudio.contextChanged', onContext);
  tools.on('WebAudio.audioNodeCreated', ({ node }) => {
    if (node.contextId !== live) return;
    if (node.nodeType.startsWith('Oscillator')) audio.oscillators++;
    if (node.nodeType.startsWith('AudioBufferSource')) audio.samples++;
  });
  await tools.send('WebAudio.enable');
  return audio;
}

test('the game plays music and effects, and its sound sleeps while it is paused', async ({ launch }) => {
  const game = await launch({ run: battleScene() });
  const audio = await watchAudio(game.page);
  await expect.poll(() => audio.samples).toBeGreaterThan(30);

  // The music is all samples, so a new oscillator is an effect.
  const { oscillators } = audio;
  await perform(game, { type: 'roll', black: 1 });
  await expect.poll(() => audio.oscillators).toBeGreaterThan(oscillators);

  await game.press('Escape');
  await expect.poll(() => audio.state).toBe('suspended');
  const { samples } = audio;
  await game.press('Escape');
  await expect.poll(() => audio.state).toBe('running');
  await expect.poll(() => audio.samples).toBeGreaterThan(samples + 10);
});

test('the game plays on when no sound device can be opened', async ({ launch }) => {
  const game = await launch({
    run: battleScene({ dice: ['blank'] }),
    resume: false,
    settings: { gameSpeed: 3 },
  });
  await game.page.addInitScript(() => {
    window.AudioContext = function () {
      throw new DOMException('No device', 'NotSupportedError');
    };
  });
  const warned = game.page.waitForEvent('console', (message) => message.text().includes('without sound'));
  await game.page.reload();
  await warned;

  const silent = new GamePage(await attach(game.page));
  await silent.resume();
  await perform(silent, { type: 'fire', weapon: 'basic', angle: 45, power: 60 });
  expect((await nextDecision(silent)).stats.shotsFired).toBe(1);
});

test('the music returns after its device has failed', async ({ launch }) => {
  const { page } = await launch({ settings: {} });
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.speakers = this;
      }
    };
  });
  await page.reload();
  const state = () => page.evaluate(() => window.speakers?.state);
  await expect.poll(state).toBe('running');
  // This is what Chromium does on a device's error.
  await page.evaluate(() => window.speakers.suspend());
  await expect.poll(state).toBe('running');
});

test('the menu does not freeze when the system’s sound never answers', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'It stands in for a part of ALSA.');
  needPrograms('g++');
  const folder = temporaryFolder();
  const [library, asked] = [join(folder, 'hang.so'), join(folder, 'asked')];
  const input = `
    #include <fcntl.h>
    #include <unistd.h>
    int snd_card_next(int *card) { creat("${asked}", 0600); for (;;) pause(); }`;
  execFileSync('g++', ['-shared', '-fPIC', '-o', library, '-x', 'c', '-'], { input });

  // With no PulseAudio to be found, Chromium turns to ALSA.
  const game = await launch({
    settings: {},
    env: { LD_PRELOAD: library, PULSE_SERVER: `unix:${folder}/none` },
  });
  await expect.poll(() => existsSync(asked)).toBe(true);
  await game.button('High Scores').click();
  await expect(game.page.getByRole('heading', { name: 'High Scores' })).toBeVisible();
  await game.kill();
});
