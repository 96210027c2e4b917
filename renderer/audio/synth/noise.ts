const white = (): number => Math.random() * 2 - 1;

/** Each gives the next sample from the last. */
const NOISES = {
  white,
  brown: (last: number) => last * 0.96 + white() * 0.2,
  crackle: (last: number) => (Math.random() < 0.004 ? white() * 3 : last * -0.85),
};
export type Noise = keyof typeof NOISES;

export const NOISE_NAMES = Object.keys(NOISES) as Noise[];

export const isNoise = (wave: string): wave is Noise => wave in NOISES;

const LOOP = { length: 48_000, sampleRate: 32_000 };
export const NOISE_SECONDS = LOOP.length / LOOP.sampleRate;
const loops = new Map<Noise, AudioBuffer>();

export function noiseLoop(noise: Noise): AudioBuffer {
  const known = loops.get(noise);
  if (known) return known;
  const buffer = new AudioBuffer(LOOP);
  const samples = buffer.getChannelData(0);
  for (let i = 0, last = 0; i < samples.length; i++) samples[i] = last = NOISES[noise](last);
  loops.set(noise, buffer);
  return buffer;
}
