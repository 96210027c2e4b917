import type { MusicInputs } from '../synth/mixer';
import { ratio } from '../synth/pitch';
import { arrange, type Note } from './arrange';
import { createDesk, type Desk } from './desk';
import type { Samples } from './instruments';
import type { Mood } from './mood';
import { STEPS_PER_BAR } from './notation';
import { THEMES, type ThemeId } from './themes';

/** Notes are handed to the audio thread this early, so that a slow frame does not trip the beat. */
const LOOKAHEAD_SECONDS = 0.4;
const COUNT_IN_SECONDS = 0.08;
/** How far out of tune a note may sag at the top of the madness track. */
const MOST_WARP_CENTS = 70;

const stepSecondsOf = (theme: ThemeId): number => 60 / THEMES[theme].bpm / 4;

/** Like a stretched tape: all the notes of one moment drift together. */
const warpAt = (time: number, madness: number): number =>
  MOST_WARP_CENTS * madness * madness * (0.65 * Math.sin(time * 1.3) + 0.35 * Math.sin(time * 3.7));

export function createSequencer(outputs: MusicInputs, samples: Samples) {
  const { context } = outputs.dry;
  let desk: Desk | null = null;
  let theme: ThemeId | null = null;
  /** The next step to be played, counted from the start of the theme, and when it is due. */
  let step = 0;
  let dueAt = 0;
  let bar: Note[] = [];

  function sound(note: Note, time: number, mood: Mood, { channels }: Desk): void {
    const { buffer, rootPitch, channel, release } = samples[note.instrument];
    const source = new AudioBufferSourceNode(context, {
      buffer,
      playbackRate: ratio(note.pitch - rootPitch),
    });
    const level = new GainNode(context, { gain: note.gain });
    source.connect(level).connect(channels[channel]);
    source.onended = () => level.disconnect();
    source.start(time);
    if (release === undefined) return;

    const end = time + (note.steps - 0.15) * stepSecondsOf(mood.theme);
    level.gain.setTargetAtTime(0, end, release / 5);
    source.stop(end + release);
    source.detune
      .setValueAtTime(warpAt(time, mood.madness), time)
      .linearRampToValueAtTime(warpAt(end, mood.madness), end);
  }

  function playStep(mood: Mood, onDesk: Desk): void {
    const stepOfBar = step % STEPS_PER_BAR;
    if (stepOfBar === 0) {
      bar = arrange(mood, step / STEPS_PER_BAR);
      onDesk.brighten(mood.pressure, dueAt);
    }
    const time = dueAt + (step % 2) * THEMES[mood.theme].swing * stepSecondsOf(mood.theme);
    for (const note of bar) {
      if (note.step !== stepOfBar) continue;
      sound(note, time, mood, onDesk);
      if (note.instrument === 'kick') onDesk.pump(time);
    }
  }

  return {
    /** Call several times a second. Null stops the music; the same theme then resumes at the bar it left. */
    advance(mood: Mood | null): void {
      if (mood?.theme !== theme) {
        desk?.close();
        desk = null;
      }
      if (!mood) return;
      const now = context.currentTime;
      if (!desk) {
        step = mood.theme === theme ? step - (step % STEPS_PER_BAR) : 0;
        theme = mood.theme;
        desk = createDesk(outputs, stepSecondsOf(theme));
        dueAt = now + COUNT_IN_SECONDS;
      }
      // After a stall the music picks up where it was, and never rushes to catch up.
      if (dueAt < now) dueAt = now + COUNT_IN_SECONDS;
      for (; dueAt < now + LOOKAHEAD_SECONDS; step++, dueAt += stepSecondsOf(mood.theme))
        playStep(mood, desk);
    },
  };
}
