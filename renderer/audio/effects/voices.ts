import { minBy } from '@shared/math';
import { lengthOf } from '../synth/layer';
import { ratio } from '../synth/pitch';
import { synthesise } from '../synth/synthesise';
import { panAt, type Play, type Sound } from './sound';

export const MOST_VOICES = 14;
const MOST_OF_ONE_SOUND = 5;
const DEFAULT_GAP = 0.03;
/** A run ends after this long a silence, and climbs no higher than this. */
const RUN = { seconds: 0.35, semitones: 9 };
/** An envelope that starts in the audio thread's past loses its attack. */
const LEAD_SECONDS = 0.01;
const CUT_SECONDS = 0.04;

interface Voice {
  sound: Sound;
  startsAt: number;
  endsAt: number;
  level: GainNode;
  sources: AudioScheduledSourceNode[];
}

/** Plays effects, and bounds how many sound at once however many are asked for. */
export function createVoices(output: AudioNode, duckMusic: (seconds: number) => void) {
  const { context } = output;
  const lastPlays = new Map<Sound, { at: number; climbed: number }>();
  let voices: Voice[] = [];

  function sounding(): Voice[] {
    const now = context.currentTime;
    return (voices = voices.filter(({ endsAt }) => endsAt > now));
  }

  function cut(voice: Voice): void {
    const now = context.currentTime;
    voice.level.gain.setTargetAtTime(0, now, CUT_SECONDS / 4);
    for (const source of voice.sources) source.stop(voice.startsAt > now ? now : now + CUT_SECONDS);
    voice.endsAt = now;
  }

  /** The voice nearest its end gives way, since it is the least missed. */
  function makeRoom(sound: Sound): void {
    const all = sounding();
    const alike = all.filter((voice) => voice.sound === sound);
    const rivals = alike.length >= MOST_OF_ONE_SOUND ? alike : all.length >= MOST_VOICES ? all : [];
    const loser = minBy(rivals, ({ endsAt }) => endsAt);
    if (loser) cut(loser);
  }

  function play({ sound, x, gain = 1, semitones = 0, delay = 0 }: Play): void {
    const { layers, gap = DEFAULT_GAP, climb = 0, stray = 0, duck } = sound;
    const startsAt = context.currentTime + LEAD_SECONDS + delay;
    const last = lastPlays.get(sound) ?? { at: -Infinity, climbed: 0 };
    const since = Math.abs(startsAt - last.at);
    if (since < gap) return;
    const climbed = since < RUN.seconds ? Math.min(RUN.semitones, last.climbed + climb) : 0;
    lastPlays.set(sound, { at: startsAt, climbed });

    makeRoom(sound);
    const level = new GainNode(context, { gain });
    level.connect(new StereoPannerNode(context, { pan: x === undefined ? 0 : panAt(x) })).connect(output);
    const tuning = ratio(semitones + climbed + stray * (Math.random() * 2 - 1));
    const sources = layers.flatMap((layer) => synthesise(layer, level, startsAt, tuning));
    voices.push({ sound, startsAt, endsAt: startsAt + lengthOf(layers), level, sources });
    if (duck) duckMusic(duck);
  }

  return {
    play,
    isBusy: (): boolean => sounding().length > 0,
    /** Ends what is left of the last scene, but not the click that changed it. */
    cutTails: (): void => {
      for (const voice of sounding()) if (context.currentTime - voice.startsAt > 0.3) cut(voice);
    },
  };
}
