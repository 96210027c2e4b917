// Joins the engine to the game and to the sound device, and lets the device sleep when nothing plays.
import { cues, gameEvents, notices, refusals, sceneCuts } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { soundSystemAnswers } from './device';
import { playsFor } from './effects/events';
import { CUE_SOUNDS, NOTICE_SOUNDS, REFUSAL } from './effects/interface';
import type { Play } from './effects/sound';
import { createEngine, SAMPLE_RATE } from './engine';
import { bakeInstruments } from './music/instruments';
import { moodOf } from './music/mood';
import { prepareWaves } from './synth/synthesise';

const BEAT_MS = 100;
/** Long enough for the reverb to die away. */
const LINGER_MS = 1500;
/** How long the music returns for when its volume is changed in a paused game. */
const PREVIEW_MS = 2000;
/** How often a device that has failed is tried again. */
const RETRY_MS = 2000;
/** A little more than the least, so that a busy processor causes no drop-outs. */
const LATENCY_SECONDS = 0.03;

const isPaused = (): boolean => useGame.getState().session?.paused ?? false;
const isMuted = (): boolean => document.hidden || useGame.getState().settings.masterVolume === 0;

export async function connectSpeakers(): Promise<void> {
  const samples = await bakeInstruments(SAMPLE_RATE);
  await soundSystemAnswers();
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: LATENCY_SECONDS });
  prepareWaves(context);
  const engine = createEngine(context, samples, useGame.getState().settings);
  let timer: number | null = null;
  let sleepAt = 0;
  let previewUntil = 0;
  let retryAt = 0;

  function beat(): void {
    const { view, settings } = useGame.getState();
    const now = performance.now();
    const wantsMusic = !isMuted() && settings.musicVolume > 0 && (!isPaused() || now < previewUntil);
    engine.music.advance(wantsMusic ? moodOf(view) : null);

    const sounding = context.state === 'running' && (engine.voices.isBusy() || engine.flight.isBusy());
    if (wantsMusic || sounding) sleepAt = now + LINGER_MS;
    if (now > sleepAt) sleep();
    // Chromium suspends the context when its device fails or is unplugged, and leaves it so.
    else if (context.state !== 'running' && now > retryAt) resume();
  }

  function resume(): void {
    retryAt = performance.now() + RETRY_MS;
    // With no device the clock stands still, and the engine's limits keep anything from piling up.
    context.resume().catch(() => undefined);
  }

  function sleep(): void {
    if (timer !== null) clearInterval(timer);
    timer = null;
    void context.suspend();
  }

  function wake(): void {
    sleepAt = performance.now() + LINGER_MS;
    if (timer !== null) return;
    timer = window.setInterval(beat, BEAT_MS);
    resume();
  }

  function play(...plays: Play[]): void {
    if (isMuted() || useGame.getState().settings.effectsVolume === 0) return;
    wake();
    for (const one of plays) engine.voices.play(one);
  }

  useGame.subscribe(({ settings, session, view }, before) => {
    if (settings !== before.settings) {
      engine.setVolumes(settings);
      const { masterVolume, musicVolume, effectsVolume } = before.settings;
      if (settings.masterVolume !== masterVolume || settings.musicVolume !== musicVolume)
        previewUntil = performance.now() + PREVIEW_MS;
      if (settings.effectsVolume !== effectsVolume) play({ sound: CUE_SOUNDS.select });
    }
    if (settings !== before.settings || session !== before.session) wake();
    engine.flight.follow(isPaused() || isMuted() ? [] : (view?.battle?.shells ?? []));
  });
  gameEvents.listen(({ event, view }) => play(...playsFor(event, view)));
  cues.listen((cue) => play({ sound: CUE_SOUNDS[cue] }));
  notices.listen(({ tone }) => play({ sound: NOTICE_SOUNDS[tone] }));
  refusals.listen(() => play({ sound: REFUSAL }));
  sceneCuts.listen(engine.voices.cutTails);
  document.addEventListener('visibilitychange', wake);

  wake();
}
