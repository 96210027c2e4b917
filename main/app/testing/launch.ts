// The whole main process on a real database, with a desktop that only takes notes, under fake timers.
import { createBot } from '@main/bots';
import { createDescentBot } from '@main/bots/descent/bot';
import { doJob } from '@main/jobs/job';
import { Storage } from '@main/storage/storage';
import { tempFolder } from '@main/storage/testing/samples';
import { adoptWording } from '@shared/messages';
import { applyPatch } from '@shared/patch';
import { expect, onTestFinished, vi } from 'vitest';
import { readWording } from '../wording';
import { Game } from '../game';
import { createGateway } from '../gateway';
import { createHandlers } from '../requests';

export const STANDARD = { mode: 'standard', commander: 'gunner' };
/** For a test that needs a bot to get somewhere: released rules are never tuned again. */
export const underRulesOne = (seed) => ({ mode: 'seeded', commander: 'gunner', seed, rules: 1 });

export async function launch({ folder = tempFolder(), fixedSeed = null } = {}) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toNotFake: ['setImmediate', 'nextTick'] });
  const app = { folder, screen: {}, pushes: [], events: [], notices: [], errors: [], chosenPath: null };
  const host = {
    push(sent) {
      const push = structuredClone(sent);
      app.pushes.push(push);
      app.onPush?.(push);
      if (push.type === 'notice') app.notices.push(push.notice);
      if (push.type === 'snapshot') Object.assign(app.screen, push.changes);
      if (push.type === 'frame') {
        app.screen.view = applyPatch(app.screen.view, push.patch);
        app.events.push(...push.events);
      }
    },
    askWhatToOpen: async () => app.chosenPath,
    askWhereToSave: async () => app.chosenPath,
    askAboutUnsavedPlay: vi.fn(),
    doJob: async (job) => doJob(structuredClone(job)),
    keepAwake: vi.fn(),
    copy: vi.fn(),
    setFullscreen: vi.fn(),
    speak(setting) {
      const wording = readWording('shared/messages', setting === 'system' ? 'en' : setting, host.report);
      adoptWording(wording, 'en-US');
      return wording;
    },
    report: (error) => app.errors.push(error),
    revealLog: vi.fn(),
    quit: vi.fn(),
  };
  const game = new Game(new Storage(folder, host.report), host);
  const launched = { version: '1.0.0', locale: 'en-US', autoRenderer: async () => 'canvas', fixedSeed };
  const ask = createGateway(createHandlers(game, launched), host.report);

  async function must(name, payload) {
    const reply = await ask(name, payload);
    expect(reply, String(app.errors)).toMatchObject({ ok: true });
    return reply.value;
  }

  /** Lets time pass until the game waits, or `done` holds. */
  function settle(done = () => false) {
    while (vi.getTimerCount() > 0 && !done(app.screen.view)) vi.advanceTimersToNextTimer();
  }

  async function play(done = (view) => view.phase.kind === 'gameOver', botName = 'regular') {
    const bot = (app.screen.view.descent ? createDescentBot : createBot)(botName, 'test');
    for (settle(done); !done(app.screen.view); settle(done))
      await must('command', bot.decide(app.screen.view));
  }

  /** Stops as a killed process would: nothing more is saved. */
  function kill() {
    game.broadcast?.stop();
    game.storage.read((db) => db.close());
  }
  onTestFinished(() => {
    kill();
    vi.useRealTimers();
  });

  Object.assign(app.screen, await must('ready'));
  const start = (run = STANDARD, replace = false) => must('startRun', { run, replace });
  const send = (type, rest) => must('command', { type, ...rest });
  return Object.assign(app, { game, host, ask, must, settle, play, kill, start, send });
}

export const inPhase = (kind) => (view) => view.phase.kind === kind;

export const LOB = { weapon: 'basic', angle: 60, power: 60 };

/** A new run, at the player's first roll. */
export async function launchInBattle(options) {
  const app = await launch(options);
  await app.start(options?.run);
  await app.send('startRound');
  app.settle(inPhase('roll'));
  return app;
}

/** Gives up as the first round opens. */
export async function finishShortRun(app, run = STANDARD) {
  await app.start(run);
  await app.send('startRound');
  await app.send('abandon');
}

export const history = async (app) => app.must('history', { page: 0, sort: 'date', descending: true });
