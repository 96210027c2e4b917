// Money, and the fanfares that open and close rounds. All are in the score's key, A minor.
import { after, blip, brass, clang, glass, hiss, lowpass, notes, saw, sine, triangle } from '../synth/layer';
import { sound } from './sound';

const chord = (names: string, seconds: number) => notes(names, 0, (hz) => brass(hz, seconds, 0.13));

export const RUN = {
  bought: sound([hiss([2800], 0.05, 0.5), notes('C6 E6 A6', 0.045, (hz) => glass(hz, 0.4, 0.13))]),
  refunded: sound([notes('A6 E6 A5', 0.05, (hz) => triangle([hz], 0.18, 0.15))]),
  coins: sound([notes('E6 G6 A6', 0.05, (hz) => blip(hz, 0.12, 0.07))]),
  jackpot: sound([notes('A5 C6 E6 C6 E6 G6 E6 A6', 0.055, (hz) => blip(hz, 0.14, 0.075))]),
  crackDown: sound([
    saw([880, 55], 0.5, 0.17, { hold: 0.25, filter: lowpass([4000, 300], 8) }),
    after(0.35, sine([120, 36], 0.6, 0.6), clang(110, 0.6, 0.15)),
  ]),
  roundStarted: sound([
    hiss([400, 6000], 0.5, 0.3, { attack: 0.42 }),
    after(0.42, ...chord('A2 E3 A3 E4', 1.2), sine([120, 45], 0.6, 0.5)),
  ]),
  roundWon: sound(
    [
      chord('F3 A4 C5', 0.22),
      after(0.22, ...chord('G3 B4 D5', 0.22)),
      after(0.44, ...chord('C3 G4 E5 G5', 1.5)),
    ],
    { duck: 1.4 },
  ),
  runLost: sound(
    [
      notes('E4 C4 B3', 0.3, (hz) => brass(hz, 0.5, 0.15)),
      after(
        0.9,
        ...chord('A1 E3 A3', 1.9),
        saw([220, 215, 50], 1.9, 0.08, { hold: 0.8, filter: lowpass([900]) }),
      ),
    ],
    { duck: 2.2 },
  ),
};
