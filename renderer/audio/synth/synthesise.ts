import type { Glide, Layer } from './layer';
import { isNoise, NOISE_NAMES, NOISE_SECONDS, noiseLoop } from './noise';

/** Where an envelope ends, as a share of its peak: about 46 dB down. */
const FLOOR = 0.005;

/** Builds and starts the nodes of one layer, with its frequencies times `tuning`. Returns its sources. */
export function synthesise(layer: Layer, output: AudioNode, time: number, tuning = 1) {
  const { context } = output;
  const { wave, seconds, gain, at = 0, attack = 0.002, hold = 0, filter, wobble, flutter, pan } = layer;
  const start = time + at;
  const sources: AudioScheduledSourceNode[] = [];

  function glide(parameter: AudioParam, path: Glide): void {
    path.forEach((hz, index) => {
      const value = Math.min(hz * tuning, context.sampleRate * 0.45);
      if (index === 0) parameter.setValueAtTime((parameter.value = value), start);
      else parameter.exponentialRampToValueAtTime(value, start + (seconds * index) / (path.length - 1));
    });
  }

  function oscillator(options: OscillatorOptions): OscillatorNode {
    const node = new OscillatorNode(context, options);
    node.start(start);
    sources.push(node);
    return node;
  }

  function modulate(parameter: AudioParam, frequency: number, depth: number): void {
    oscillator({ frequency })
      .connect(new GainNode(context, { gain: depth }))
      .connect(parameter);
  }

  let chain: AudioNode;
  if (isNoise(wave)) {
    const node = new AudioBufferSourceNode(context, { buffer: noiseLoop(wave), loop: true });
    node.start(start, Math.random() * NOISE_SECONDS);
    sources.push(node);
    chain = node;
  } else {
    const node = oscillator({ type: wave });
    glide(node.frequency, layer.hz);
    if (wobble) modulate(node.frequency, wobble.hz * tuning, wobble.depth * tuning);
    chain = node;
  }

  if (filter) {
    const node = new BiquadFilterNode(context, { type: filter.type, Q: filter.q });
    // Otherwise a sweep works out new coefficients for every sample.
    node.frequency.automationRate = 'k-rate';
    glide(node.frequency, filter.hz);
    chain = chain.connect(node);
  }
  if (flutter) {
    const node = new GainNode(context, { gain: 0.55 });
    modulate(node.gain, flutter, 0.45);
    chain = chain.connect(node);
  }
  if (pan) chain = chain.connect(new StereoPannerNode(context, { pan }));

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .setValueAtTime(gain, start + attack + hold)
    .exponentialRampToValueAtTime(gain * FLOOR, start + seconds);
  chain.connect(envelope).connect(output);

  for (const source of sources) source.stop(start + seconds);
  return sources;
}

/** The first use of each wave builds its table, which would hold up a frame of the first shot. */
export function prepareWaves(context: BaseAudioContext): void {
  for (const noise of NOISE_NAMES) noiseLoop(noise);
  for (const type of ['sine', 'square', 'sawtooth', 'triangle'] as const)
    new OscillatorNode(context, { type });
}
