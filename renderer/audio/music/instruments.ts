// Each instrument is synthesised once, and then played as a sample: a note costs two nodes, not a dozen.
import {
  bandpass,
  hiss,
  lengthOf,
  lowpass,
  notes,
  roar,
  saw,
  sine,
  square,
  triangle,
  type Layer,
} from '../synth/layer';
import { hertz, midi, ratio } from '../synth/pitch';
import { synthesise } from '../synth/synthesise';

/** The pad and bass duck under the kick, and the swept channels brighten with pressure. */
export type Channel = 'dry' | 'hall' | 'echo' | 'pumped' | 'sweptBass' | 'sweptEcho';

interface Instrument {
  /** The note that is sampled. Drums are played at it. */
  root: string;
  channel: Channel;
  /** Seconds that a note takes to fade when let go. A drum has none, and rings out. */
  release?: number;
  layers: (hz: number) => Layer[];
}

/** Copies of a layer, this many cents out of tune and spread from ear to ear. */
const unison = (cents: number[], width: number, layer: Layer): Layer[] =>
  cents.map((offset, index) => ({
    ...layer,
    hz: layer.hz.map((hz) => hz * ratio(offset / 100)),
    pan: width * ((2 * index) / (cents.length - 1) - 1),
  }));

const drum = (channel: Channel, ...layers: Layer[]): Instrument => ({
  root: 'A2',
  channel,
  layers: () => layers,
});

const INSTRUMENTS = {
  kick: drum(
    'dry',
    sine([150, 56, 48, 45, 44, 43], 0.34, 0.5, { hold: 0.05 }),
    roar([5000, 600], 0.025, 0.3),
  ),
  /** The held burst of noise, cut short, is the gated reverb of the 1980s. */
  snare: drum(
    'hall',
    triangle([230, 165], 0.16, 0.45),
    hiss([3200, 1800], 0.18, 0.55, { q: 0.5 }),
    ...[-0.8, 0.8].map((pan) => hiss([2600, 1500], 0.3, 0.13, { attack: 0.02, hold: 0.18, q: 0.6, pan })),
  ),
  hat: drum('dry', hiss([9500], 0.07, 0.26, { q: 1.2, pan: 0.3 })),
  openHat: drum('dry', hiss([8500], 0.32, 0.17, { q: 1.2, pan: -0.3 })),
  tom: drum('hall', sine([210, 110, 85], 0.42, 0.5), hiss([1500, 500], 0.1, 0.25)),
  crash: drum('hall', ...[-0.7, 0.7].map((pan) => hiss([7500, 5000], 1.9, 0.15, { q: 0.7, pan }))),
  alarm: drum(
    'echo',
    ...notes('A5 A6', 0, (hz) =>
      saw([hz * 0.94, hz, hz], 0.24, 0.13, { hold: 0.07, filter: bandpass([2600]) }),
    ),
  ),
  heart: drum('dry', triangle([85, 45], 0.3, 0.6, { attack: 0.015 })),
  bass: {
    root: 'A2',
    channel: 'sweptBass',
    release: 0.05,
    layers: (hz) => [
      saw([hz], 0.5, 0.24, { hold: 0.04, filter: lowpass([6500, 1200, 450], 5) }),
      saw([hz], 3, 0.11, { attack: 0.004, hold: 1.8, filter: lowpass([900]) }),
      sine([hz], 3, 0.03, { attack: 0.004, hold: 1.8 }),
    ],
  },
  pad: {
    root: 'E4',
    channel: 'pumped',
    release: 0.6,
    layers: (hz) =>
      unison(
        [-13, 5, -4, 12],
        0.9,
        saw([hz], 4.8, 0.05, { attack: 0.3, hold: 3.6, filter: lowpass([1000, 2400, 1500, 900]) }),
      ),
  },
  arp: {
    root: 'E5',
    channel: 'sweptEcho',
    release: 0.12,
    layers: (hz) => [
      square([hz], 0.5, 0.11, { filter: lowpass([9000, 2600, 1000], 4), pan: -0.4 }),
      saw([hz * 1.004], 0.5, 0.11, { filter: lowpass([9000, 2600, 1000], 4), pan: 0.4 }),
    ],
  },
  lead: {
    root: 'C5',
    channel: 'echo',
    release: 0.18,
    layers: (hz) => {
      const sung = { attack: 0.012, hold: 2.2, wobble: { hz: 5.4, depth: hz * 0.005 } };
      return [
        ...unison([-7, 6], 0.4, saw([hz], 3.6, 0.1, { ...sung, filter: lowpass([4600, 2600, 2200], 3) })),
        square([hz / 2], 3.6, 0.03, { ...sung, filter: lowpass([1600]) }),
        triangle([hz], 3.6, 0.07, sung),
      ];
    },
  },
  keys: {
    root: 'C5',
    channel: 'echo',
    release: 0.5,
    layers: (hz) => [
      sine([hz], 3.2, 0.2),
      sine([hz], 1.2, 0.1, { wobble: { hz, depth: hz * 1.6 } }),
      sine([hz * 7], 0.25, 0.025),
    ],
  },
  choir: {
    root: 'E4',
    channel: 'hall',
    release: 0.8,
    layers: (hz) =>
      unison(
        [-30, 25],
        0.9,
        saw([hz], 4, 0.3, {
          attack: 0.9,
          hold: 2,
          wobble: { hz: 6.3, depth: 5 },
          filter: bandpass([600, 1150, 700], 4),
        }),
      ),
  },
} satisfies Record<string, Instrument>;

export type InstrumentId = keyof typeof INSTRUMENTS;

export interface Sample extends Pick<Instrument, 'channel' | 'release'> {
  buffer: AudioBuffer;
  rootPitch: number;
}
export type Samples = Record<InstrumentId, Sample>;

async function bake({ root, channel, release, layers }: Instrument, sampleRate: number): Promise<Sample> {
  const parts = layers(hertz(root));
  const channels = parts.some(({ pan }) => pan) ? 2 : 1;
  const context = new OfflineAudioContext(channels, Math.ceil(lengthOf(parts) * sampleRate), sampleRate);
  for (const part of parts) synthesise(part, context.destination, 0);
  return { buffer: await context.startRendering(), rootPitch: midi(root), channel, release };
}

export async function bakeInstruments(sampleRate: number): Promise<Samples> {
  const samples: Record<string, Sample> = {};
  // One at a time, so that no frame waits on them.
  for (const [id, instrument] of Object.entries(INSTRUMENTS))
    samples[id] = await bake(instrument, sampleRate);
  return samples as Samples;
}
