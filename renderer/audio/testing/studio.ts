// Runs in a blank Electron window, and records the game's own engine on an offline context.
import { playsFor } from '../effects/events';
import { CUE_SOUNDS, NOTICE_SOUNDS, REFUSAL } from '../effects/interface';
import { createEngine, SAMPLE_RATE } from '../engine';
import { bakeInstruments } from '../music/instruments';
import { measure, readBands } from './measure';
import { VIEW } from './scripts';

const STEP_SECONDS = 1024 / SAMPLE_RATE;
const INTERFACE = { ...CUE_SOUNDS, ...NOTICE_SOUNDS, refusal: REFUSAL };
const samples = seeded(1, () => bakeInstruments(SAMPLE_RATE));

/** The noise is the same on every run, so that no test can fail by chance. */
function seeded(seed, work) {
  Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return work();
}

function perform(engine, { event, view, cue, shells, volumes, cut }) {
  if (event) playsFor(event, { ...VIEW, ...view }).forEach(engine.voices.play);
  if (cue) engine.voices.play({ sound: INTERFACE[cue] });
  if (shells) engine.flight.follow(shells);
  if (volumes) engine.setVolumes(volumes);
  if (cut) engine.voices.cutTails();
}

/** Counts the sources that are started, and the most that sound at once. */
function countSources() {
  const spans = new Map();
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    prototype.stop = function (time) {
      spans.get(this).to = time;
      AudioScheduledSourceNode.prototype.stop.call(this, time);
    };
    const start = (prototype.nativeStart ??= prototype.start);
    prototype.start = function (time = this.context.currentTime, ...rest) {
      spans.set(this, { from: time, to: this.buffer && !this.loop ? time + this.buffer.duration : Infinity });
      start.call(this, time, ...rest);
    };
  }
  return () => {
    const all = [...spans.values()];
    const soundingAt = (time) => all.filter(({ from, to }) => from <= time && time < to).length;
    return { started: all.length, atOnce: Math.max(0, ...all.map(({ from }) => soundingAt(from))) };
  };
}

/**
 * `script` lists what happens and when: `{ at, event (and view) | cue | shells | volumes | cut | mood }`.
 * With `bare`, nothing is analysed, so that the processor time is the engine's own.
 */
async function record({ seconds, volumes, script, seed = 1, bare = false }) {
  const baked = await samples;
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const analyser = new AnalyserNode(context, { fftSize: 2048, smoothingTimeConstant: 0 });
  if (!bare) {
    analyser.connect(context.destination);
    Object.defineProperty(context, 'destination', { value: analyser });
  }
  const sources = countSources();
  const engine = seeded(seed, () => createEngine(context, baked, volumes));
  const waiting = script.toSorted((a, b) => a.at - b.at);
  const spectrogram = [];
  let mood = null;

  function step() {
    if (!bare) spectrogram.push(readBands(analyser));
    while (waiting[0]?.at <= context.currentTime) {
      const line = waiting.shift();
      if ('mood' in line) mood = line.mood;
      perform(engine, line);
    }
    engine.music.advance(mood);
    const next = context.currentTime + (bare ? 3 : 1) * STEP_SECONDS;
    if (next < seconds - STEP_SECONDS) context.suspend(next).then(() => (step(), context.resume()));
  }
  step();
  const buffer = await context.startRendering();
  return bare ? null : { ...measure(buffer), spectrogram, sources: sources() };
}

// As text, since Playwright is slow to pass thousands of numbers one by one.
window.record = async (take) => JSON.stringify(await record(JSON.parse(take)));
