import { createFlight } from './effects/flight';
import { createVoices } from './effects/voices';
import { createMixer, type Volumes } from './synth/mixer';
import type { Samples } from './music/instruments';
import { createSequencer } from './music/sequencer';

/** Two thirds of the work and memory of 48 kHz, and nothing here lives above 16 kHz. */
export const SAMPLE_RATE = 32_000;

/** All that makes sound. It knows no store and no timer, so an offline context can run it too. */
export function createEngine(context: BaseAudioContext, samples: Samples, volumes: Volumes) {
  const mixer = createMixer(context, volumes);
  return {
    setVolumes: mixer.setVolumes,
    voices: createVoices(mixer.effects, mixer.duckMusic),
    flight: createFlight(mixer.effects),
    music: createSequencer(mixer.music, samples),
  };
}
