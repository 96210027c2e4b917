import type { Settings } from '@shared/settings';
import { createReverb } from './reverb';

export type Volumes = Pick<Settings, 'masterVolume' | 'musicVolume' | 'effectsVolume'>;

/** The music chooses what to send to the reverb; the drums and bass stay dry. */
export interface MusicInputs {
  dry: AudioNode;
  wet: AudioNode;
}

const EFFECTS_REVERB = 0.5;
const LIMITER = { threshold: -14, knee: 0, ratio: 20, attack: 0.001, release: 0.2 };
/** A compressor node adds make-up gain of its own; this takes it off again. */
const LIMITER_TRIM = 10 ** ((0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio)) / 20);
/** Keeps the quietest effects above the music when the two sliders are level. */
const EFFECTS_LIFT = 1.7;
const DUCKED = 0.3;

/** Squared, so that a slider's travel sounds even. */
const loudness = (volume: number): number => volume * volume;

export function createMixer(context: BaseAudioContext, volumes: Volumes) {
  const gain = (value: number) => new GainNode(context, { gain: value });
  const master = gain(loudness(volumes.masterVolume));
  const effects = gain(loudness(volumes.effectsVolume));
  const music = { dry: gain(loudness(volumes.musicVolume)), wet: gain(loudness(volumes.musicVolume)) };
  const duck = gain(1);
  const sum = gain(LIMITER_TRIM);
  const reverb = createReverb(sum);

  effects.connect(gain(EFFECTS_LIFT)).connect(sum);
  effects.connect(gain(EFFECTS_REVERB)).connect(reverb);
  music.dry.connect(duck).connect(sum);
  music.wet.connect(reverb);
  sum.connect(new DynamicsCompressorNode(context, LIMITER)).connect(master).connect(context.destination);

  const fade = (node: GainNode, volume: number) =>
    node.gain.setTargetAtTime(loudness(volume), context.currentTime, 0.015);

  return {
    effects,
    music,
    setVolumes: ({ masterVolume, musicVolume, effectsVolume }: Volumes): void => {
      fade(master, masterVolume);
      fade(effects, effectsVolume);
      fade(music.dry, musicVolume);
      fade(music.wet, musicVolume);
    },
    duckMusic: (seconds: number): void => {
      const now = context.currentTime;
      duck.gain.cancelScheduledValues(now);
      duck.gain.setTargetAtTime(DUCKED, now, 0.03).setTargetAtTime(1, now + seconds, 0.4);
    },
  };
}
