import type { WeaponId } from '@shared/content/weapons';
import { enemyFire, fire, FOE_X, hill, OWN_TINT, roll, type Scene } from '../scene';

const RIDGE = hill(330, 110, 110, 10);
const PERCH = hill(FOE_X, 80, 90, 50);
const BOWL = [hill(350, 45, 150), hill(FOE_X, -50, 150), hill(690, 45, 130)];
const UNDER_FOE = { tint: 'amber', from: 330, to: 590 } as const;
const DREADED_SHOT = enemyFire('basic', { showsDread: true });

export const WEAPON_SCENES: Record<WeaponId, Scene> = {
  basic: { acts: [fire('basic')] },
  tracer: { still: ['blast', 4], acts: [fire('tracer', { at: 410 }), fire('basic')] },
  missile: { acts: [fire('missile')] },
  'siege-shell': { wind: -12, acts: [fire('basic'), fire('siege-shell')] },
  seeker: { acts: [fire('basic', { at: 425, elevation: 58 }), fire('seeker', { at: 425, elevation: 58 })] },
  boomerang: {
    relief: [hill(370, 100, 50, 10)],
    foe: { x: 460 },
    acts: [fire('boomerang', { elevation: 42 })],
  },
  beam: { relief: [RIDGE], acts: [fire('beam')] },
  'void-shell': { madness: 6, acts: [fire('void-shell')] },
  'mini-nuke': { acts: [fire('mini-nuke', { at: 470 })] },
  nuke: { foe: { x: 490 }, acts: [fire('nuke')] },

  fan: { acts: [fire('fan', { elevation: 56 })] },
  leapfrog: { acts: [fire('leapfrog', { at: 390 })] },
  gambit: { acts: [roll('success', 'success', 'success'), fire('gambit', { elevation: 55 })] },
  cluster: { acts: [fire('cluster', { at: 485 })] },
  napalm: { relief: BOWL, acts: [fire('napalm', { at: 420 })] },
  mirv: { acts: [fire('mirv', { elevation: 55 })] },
  hydra: { foe: { x: 470 }, acts: [fire('hydra', { elevation: 58 })] },
  'air-strike': { relief: [hill(430, 90, 40, 8)], acts: [fire('air-strike', { at: 462, elevation: 55 })] },

  roller: { relief: BOWL, acts: [fire('roller', { at: 380 })] },
  'heavy-roller': {
    relief: [hill(200, 30, 150, 60), hill(440, 6, 50)],
    acts: [fire('heavy-roller', { at: 310, elevation: 30 })],
  },
  digger: {
    still: ['ruptured', 3],
    relief: [hill(500, 40, 150, 110)],
    cracks: [{ ...UNDER_FOE, from: 460, depth: 1 }],
    acts: [fire('digger', { at: 400 })],
  },
  'heavy-digger': {
    relief: [hill(470, 100, 130, 70)],
    foe: { x: 530 },
    acts: [fire('heavy-digger', { at: 312, elevation: 22 })],
  },
  grenade: { relief: [hill(380, 60, 130, 10)], acts: [fire('grenade', { at: 415, elevation: 40 })] },
  mole: { relief: [hill(430, 80, 50, 8)], acts: [fire('mole', { at: 350 })] },
  mine: { acts: [fire('mine', { at: 470 })] },

  'dirt-ball': { still: ['blast', 20], acts: [fire('dirt-ball')] },
  rampart: { acts: [fire('rampart', { at: 230 }), enemyFire('missile', { elevation: 38 })] },
  excavator: { relief: [PERCH], acts: [fire('excavator', { at: 475 })] },
  mudslide: { still: ['blast', 20], relief: BOWL, acts: [fire('mudslide', { at: 410 })] },
  shaft: { relief: [PERCH], acts: [fire('shaft')] },
  landslide: {
    still: ['blast', 20],
    relief: [hill(370, 150, 110, 20)],
    foe: { x: 510 },
    acts: [fire('landslide', { at: 400, elevation: 58 })],
  },

  sealant: {
    cracks: [
      { tint: 'amber', from: 170, to: 270 },
      { tint: 'lime', from: 330, to: 430, depth: 1 },
    ],
    acts: [fire('sealant', { at: 300 })],
  },
  'fault-seed': {
    still: ['crackRooted', 10],
    acts: [fire('fault-seed', { at: 465, tint: 'amber' }), fire('basic', { at: 465 })],
  },
  quake: {
    still: ['blast', 4],
    cracks: [
      { tint: 'lime', from: 230, to: 330, depth: 2 },
      { tint: OWN_TINT, from: 460, to: 600 },
    ],
    acts: [fire('quake', { at: 380 })],
  },
  conductor: {
    still: ['blast', 2],
    cracks: [{ ...UNDER_FOE, from: 270, to: FOE_X }],
    acts: [fire('conductor', { at: 270 })],
  },
  dye: {
    still: ['dyed', 18],
    cracks: [
      { tint: 'amber', from: 200, to: 330 },
      { tint: 'lime', from: 490, to: 360 },
    ],
    acts: [fire('dye', { at: 345 })],
  },
  taproot: {
    still: ['crackRooted', 12],
    acts: [fire('taproot', { at: 300, tint: 'amber' }), fire('basic', { at: 300 })],
  },
  geyser: { cracks: [{ ...UNDER_FOE, from: 370, to: 620 }], acts: [fire('geyser', { at: 480 })] },

  omen: { acts: [roll('blank', 'blank'), fire('omen'), roll('elder', 'elder'), fire('omen')] },
  fever: { madness: 18, acts: [fire('fever')] },
  lullaby: { acts: [DREADED_SHOT, fire('lullaby'), DREADED_SHOT] },
  ram: { relief: [hill(420, 90, 30, 80)], foe: { x: 460 }, acts: [fire('ram', { at: 435 })] },
  jammer: { still: ['conditionChanged', 8], acts: [fire('jammer'), enemyFire('missile')] },
  siphon: { player: { health: 0.5 }, foe: { shield: 10 }, acts: [fire('siphon')] },
  'gravity-well': { acts: [fire('gravity-well', { at: 470 }), fire('basic', { at: 370 })] },
};
