import { after, hiss, rumble, sine } from '../../synth/layer';
import { impact, sound } from '../sound';
import { debris, explosion, muzzle, siren } from './parts';

export const NUCLEAR = {
  'mini-nuke': {
    fire: impact(muzzle(120, 0.6, 0.7), siren(420, 0.9, 0.15)),
    blast: sound([explosion(72, 2.3, 0.85), debris(2, 0.6), sine([2900], 1.4, 0.02, { attack: 0.3 })], {
      duck: 0.8,
    }),
  },
  nuke: {
    fire: impact(muzzle(95, 1, 0.8), siren(220, 1.9, 0.14), rumble([200, 900], 1.6, 0.4, { attack: 0.4 })),
    blast: sound(
      [
        hiss([7000, 1500], 0.25, 1),
        explosion(62, 4, 0.9),
        after(0.35, rumble([150, 1100, 300, 90], 4.2, 0.8, { attack: 0.5, hold: 0.9 }), debris(3.4, 0.7)),
        sine([3500], 3.5, 0.02, { attack: 0.8, hold: 0.8 }),
      ],
      { duck: 2.4 },
    ),
  },
};
