const HALL_SECONDS = 1.2;
const FIRST_ECHO_SECONDS = 0.02;
const EAR_OFFSET_SECONDS = 0.017;

/** Noise that fades and darkens. */
function hallResponse(sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.round(HALL_SECONDS * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  let smoothed = 0;
  for (let i = Math.round(FIRST_ECHO_SECONDS * sampleRate); i < samples.length; i++) {
    const left = 1 - i / samples.length;
    smoothed += (Math.random() * 2 - 1 - smoothed) * (0.1 + 0.5 * left);
    samples[i] = smoothed * left * left * left;
  }
  return buffer;
}

/** Returns its input. Convolution is the costliest part of the sound, so one ear hears the other's, later. */
export function createReverb(output: AudioNode): AudioNode {
  const { context } = output;
  const buffer = hallResponse(context.sampleRate);
  const hall = new ConvolverNode(context, { buffer, channelCount: 1, channelCountMode: 'explicit' });
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  hall.connect(ears, 0, 0);
  hall.connect(new DelayNode(context, { delayTime: EAR_OFFSET_SECONDS })).connect(ears, 0, 1);
  ears.connect(output);
  return hall;
}
