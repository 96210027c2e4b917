import type { cues } from '@renderer/game/signals';
import type { Notice } from '@shared/ipc';
import {
  after,
  blip,
  brass,
  glass,
  hiss,
  lowpass,
  notes,
  rumble,
  sine,
  square,
  triangle,
} from '../synth/layer';
import { MATCH_CUES } from './match';
import { sound, type Sound } from './sound';

export const CUE_SOUNDS: Record<Parameters<typeof cues.emit>[0], Sound> = {
  focus: sound([triangle([1319], 0.07, 0.11)], { gap: 0.05 }),
  press: sound([notes('A4 E5', 0.045, (hz) => blip(hz, 0.12, 0.1))]),
  back: sound([notes('E4 A3', 0.05, (hz) => blip(hz, 0.12, 0.1))]),
  aim: sound([triangle([1100, 700], 0.035, 0.13)], { gap: 0.055, stray: 0.4 }),
  select: sound([hiss([3200], 0.03, 0.35, { q: 2 }), triangle([659, 880], 0.12, 0.2)], { gap: 0.06 }),
  emote: sound([
    sine([200, 900], 0.2, 0.25),
    after(0.16, rumble([1400, 150], 0.7, 0.4), ...glass(1760, 0.5, 0.08)),
  ]),
  ...MATCH_CUES,
  /** The opening of the title tune, in the major. */
  highScore: sound(
    [
      notes('E4 A4 B4 C#5', 0.13, (hz) => brass(hz, 0.25, 0.15)),
      after(0.55, ...notes('A3 E4 C#5 E5', 0, (hz) => brass(hz, 1.7, 0.09))),
      after(0.55, ...notes('A5 C#6 E6 A6', 0.09, (hz) => sine([hz], 0.8, 0.09))),
    ],
    { duck: 1.8, gap: 1 },
  ),
};

export const REFUSAL = sound(
  [notes('Bb2 A2', 0.1, (hz) => square([hz], 0.12, 0.13, { hold: 0.06, filter: lowpass([1100]) }))],
  { gap: 0.25 },
);

export const NOTICE_SOUNDS: Record<Notice['tone'], Sound> = {
  info: sound([glass(880, 0.5, 0.15)]),
  warning: sound([notes('F5 B4 F5 B4', 0.12, (hz) => triangle([hz], 0.16, 0.18, { hold: 0.06 }))], {
    gap: 0.5,
  }),
  achievement: sound([notes('C5 G5 C6 E6 G6', 0.08, (hz) => glass(hz, 1, 0.13))], { gap: 0.5 }),
};
