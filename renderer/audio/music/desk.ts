// The mixing desk that one theme plays through. Each gets its own, so that two can cross-fade.
import { lerp } from '@shared/math';
import type { MusicInputs } from '../synth/mixer';
import type { Channel } from './instruments';

const SENDS = { hall: 0.9, echo: 0.3, feedback: 0.45 };
const SWEEP_HZ = { calm: 1300, overload: 9000 };
const PUMP_DEPTH = 0.45;
const FADE_SECONDS = 0.5;

export function createDesk(outputs: MusicInputs, stepSeconds: number) {
  const { context } = outputs.dry;
  const gain = (value = 1) => new GainNode(context, { gain: value });
  const sweep = () => {
    const filter = new BiquadFilterNode(context, { frequency: SWEEP_HZ.calm });
    filter.frequency.automationRate = 'k-rate';
    return filter;
  };
  const [dry, wet, hall, echo, pumped, pumpedDry] = [
    gain(),
    gain(SENDS.hall),
    gain(),
    gain(),
    gain(),
    gain(),
  ];
  const [sweptBass, sweptEcho] = [sweep(), sweep()];

  // A dotted-eighth echo that bounces from ear to ear.
  const delay = () =>
    new DelayNode(context, { delayTime: 3 * stepSeconds, channelCount: 1, channelCountMode: 'explicit' });
  const [left, right] = [delay(), delay()];
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  echo.connect(gain(SENDS.echo)).connect(left).connect(gain(0.7)).connect(right);
  right.connect(gain(SENDS.feedback)).connect(left);
  left.connect(ears, 0, 0);
  right.connect(ears, 0, 1);
  ears.connect(dry);

  sweptBass.connect(pumpedDry).connect(dry);
  sweptEcho.connect(echo).connect(hall);
  pumped.connect(hall).connect(dry).connect(outputs.dry);
  hall.connect(wet).connect(outputs.wet);

  const channels: Record<Channel, AudioNode> = { dry, hall, echo, pumped, sweptBass, sweptEcho };
  return {
    channels,
    /** Ducks the pad and the bass under a kick. */
    pump(time: number): void {
      for (const node of [pumped, pumpedDry])
        node.gain.setTargetAtTime(PUMP_DEPTH, time, 0.005).setTargetAtTime(1, time + 0.05, 0.08);
    },
    brighten(pressure: number, time: number): void {
      const hz = lerp(SWEEP_HZ.calm, SWEEP_HZ.overload, pressure * pressure);
      for (const filter of [sweptBass, sweptEcho]) filter.frequency.setTargetAtTime(hz, time, 0.6);
    },
    close(): void {
      for (const node of [dry, wet]) node.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
      // A timer on the audio clock. The echo is a loop, which would live for ever unless it were cut.
      const timer = new ConstantSourceNode(context);
      timer.onended = () => {
        for (const node of [timer, dry, wet, right]) node.disconnect();
      };
      timer.offset.value = 0;
      timer.connect(dry);
      timer.start();
      timer.stop(context.currentTime + FADE_SECONDS);
    },
  };
}

export type Desk = ReturnType<typeof createDesk>;
