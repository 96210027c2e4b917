import { after, bandpass, crackle, hiss, notes, saw, sine, square, triangle } from '../../synth/layer';
import { impact } from '../sound';
import { explosion, muzzle } from './parts';

export const SWARM = {
  leapfrog: {
    fire: impact(muzzle(210, 0.15, 0.4), sine([180, 760], 0.45, 0.35, { wobble: { hz: 22, depth: 70 } })),
    blast: impact(
      explosion(150, 0.45, 0.5),
      triangle([200, 950], 0.4, 0.3, { at: 0.06, hold: 0.08, wobble: { hz: 26, depth: 90 } }),
    ),
  },
  cluster: {
    fire: impact(muzzle(160, 0.3, 0.55), hiss([2400], 0.55, 1.5, { q: 5, flutter: 24, hold: 0.2 })),
    blast: impact(hiss([3500, 900], 0.25, 0.9), sine([260, 70], 0.2, 0.5), crackle([4500], 0.45, 0.7)),
  },
  mirv: {
    fire: impact(
      muzzle(140, 0.4, 0.55),
      notes('A4 C5 E5 A5 C6', 0.06, (hz) => saw([hz, hz * 1.06], 0.26, 0.15, { hold: 0.05 })),
    ),
    blast: impact(explosion(165, 0.5, 0.45), square([1300, 160], 0.32, 0.14, { hold: 0.12 })),
  },
  hydra: {
    fire: impact(
      muzzle(130, 0.4, 0.55),
      saw([90, 150, 70], 0.9, 0.5, { attack: 0.08, flutter: 31, filter: bandpass([500, 1300, 400], 3) }),
      hiss([6500], 1.1, 0.25, { attack: 0.3, hold: 0.2 }),
    ),
    blast: impact(
      explosion(105, 0.6, 0.45),
      hiss([7500, 3500], 0.7, 0.5, { attack: 0.06, hold: 0.15, q: 2 }),
    ),
  },
  'air-strike': {
    fire: impact(
      sine([420, 130], 0.12, 0.5),
      hiss([5500, 7500], 0.8, 0.25, { hold: 0.2, q: 2 }),
      after(0.22, ...notes('D6 A5', 0.12, (hz) => triangle([hz], 0.14, 0.2, { hold: 0.06 }))),
    ),
    blast: impact(
      sine([1900, 800], 0.12, 0.14),
      explosion(92, 0.9, 0.5),
      after(0.16, ...muzzle(130, 0.5, 0.6)),
    ),
  },
  // Three barrels, low to high, and the snap of a fan.
  fan: {
    fire: impact(...[170, 230, 310].map((hz, shell) => after(shell * 0.11, ...muzzle(hz, 0.2, 0.55)))),
    blast: impact(
      hiss([1500, 1100], 0.3, 1.4, { q: 2, flutter: 42, hold: 0.1 }),
      triangle([330, 140], 0.25, 0.45),
    ),
  },
};
