// The sound of shells on their way: one voice for each kind of motion, however many shells there are.
import { FIELD_HEIGHT } from '@shared/content/field';
import { WEAPONS } from '@shared/content/weapons';
import { clamp } from '@shared/math';
import type { ShellView } from '@shared/view';
import type { Layer } from '../synth/layer';
import { isNoise, noiseLoop } from '../synth/noise';
import { panAt } from './sound';

type Motion = ShellView['motion'];

const MOTIONS: Record<Motion, { wave: Layer['wave']; hz: number; gain: number }> = {
  flying: { wave: 'triangle', hz: 600, gain: 0.045 },
  rolling: { wave: 'brown', hz: 150, gain: 0.3 },
  digging: { wave: 'sawtooth', hz: 55, gain: 0.09 },
  flowing: { wave: 'crackle', hz: 1800, gain: 0.6 },
};
const MOTION_KINDS = Object.keys(MOTIONS) as Motion[];
const OCTAVES_OF_SKY = 1.6;
const SMOOTHING = 0.03;

/** Higher with height, so that a falling shell whistles down; lower for a bigger blast. */
function pitchOf({ motion, weapon, y }: ShellView): number {
  const height = clamp(1 - y / FIELD_HEIGHT, 0, 1.3);
  return MOTIONS[motion].hz * 2 ** (OCTAVES_OF_SKY * height - WEAPONS[weapon].radius / 160);
}

function startVoice(shell: ShellView, output: AudioNode) {
  const { context } = output;
  const { wave, gain } = MOTIONS[shell.motion];
  const frequency = pitchOf(shell);
  const source = isNoise(wave)
    ? new AudioBufferSourceNode(context, { buffer: noiseLoop(wave), loop: true })
    : new OscillatorNode(context, { type: wave, frequency });
  const tuned =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 1.5 }));
  const pitch = (tuned as OscillatorNode | BiquadFilterNode).frequency;
  const level = new GainNode(context, { gain: 0 });
  const panner = new StereoPannerNode(context, { pan: panAt(shell.x) });
  pitch.automationRate = panner.pan.automationRate = 'k-rate';
  tuned.connect(level).connect(panner).connect(output);
  level.gain.setTargetAtTime(gain, context.currentTime, 0.1);
  source.start();

  return {
    follow(moved: ShellView): void {
      pitch.setTargetAtTime(pitchOf(moved), context.currentTime, SMOOTHING);
      panner.pan.setTargetAtTime(panAt(moved.x), context.currentTime, SMOOTHING);
    },
    stop(): void {
      level.gain.setTargetAtTime(0, context.currentTime, SMOOTHING / 2);
      source.stop(context.currentTime + SMOOTHING * 4);
    },
  };
}

export function createFlight(output: AudioNode) {
  const voices = new Map<Motion, ReturnType<typeof startVoice>>();
  let followedAt = -1;

  return {
    isBusy: (): boolean => voices.size > 0,
    follow(shells: readonly ShellView[]): void {
      // A clock that stands still means a sleeping or missing device, where nothing must queue up.
      const moving = output.context.currentTime > followedAt;
      followedAt = output.context.currentTime;
      for (const motion of MOTION_KINDS) {
        const shell = shells.find((one) => one.motion === motion);
        const voice = voices.get(motion);
        if (!shell) {
          voice?.stop();
          voices.delete(motion);
        } else if (moving) {
          if (voice) voice.follow(shell);
          else voices.set(motion, startVoice(shell, output));
        }
      }
    },
  };
}
