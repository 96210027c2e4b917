// The shape of every body in a Descent that is not the player's tank.
import { TANK, type Frame } from '../field';
import type { BossId, FoeId, RivalId } from './bestiary';

export const PART_IDS = [
  'dreadnought-cannon',
  'dreadnought-mortar',
  'dreadnought-battery',
  'rig-derrick',
  'rig-pump',
  'choir-bass',
  'choir-alto',
  'choir-treble',
  'wyrm-tail',
  'eye-ray',
  'sleeper-tentacle',
] as const;
type PartId = (typeof PART_IDS)[number];

/** Those that act by deeds. The Choir is its singers and nothing more. */
export type FoeFormId = FoeId | Exclude<BossId, 'choir'> | PartId;
export type FormId = FoeFormId | RivalId | 'beacon';

const sized = (halfWidth: number, height: number, stance: Frame['stance'] = 'standing'): Frame => ({
  halfWidth,
  height,
  stance,
});
const PLAIN = sized(TANK.halfWidth, TANK.height);

/** As each begins a fight. A stage may change its stance. */
export const FORMS: Record<FormId, Frame> = {
  lobber: PLAIN,
  scout: sized(26, 24),
  bunker: sized(36, 28),
  mortar: sized(30, 32),
  mite: sized(16, 18),
  sapper: PLAIN,
  mason: sized(30, 34),
  bearer: sized(26, 38),
  drone: sized(32, 28, 'hovering'),
  spotter: sized(22, 46),
  cultist: sized(22, 48),
  leech: sized(36, 26),
  mirror: sized(28, 38),
  burrower: sized(30, 30),
  brood: sized(42, 46),

  'lady-luck': PLAIN,
  ricochet: PLAIN,
  glazier: PLAIN,
  gravedigger: PLAIN,
  wrecker: PLAIN,
  prophet: PLAIN,
  beacon: sized(18, 56, 'rooted'),

  dreadnought: sized(160, 70, 'rooted'),
  'dreadnought-cannon': sized(34, 36, 'mounted'),
  'dreadnought-mortar': sized(30, 52, 'mounted'),
  'dreadnought-battery': sized(34, 36, 'mounted'),
  rig: sized(84, 90, 'rooted'),
  'rig-derrick': sized(26, 110, 'mounted'),
  'rig-pump': sized(26, 40, 'mounted'),
  'choir-bass': sized(42, 130, 'hovering'),
  'choir-alto': sized(36, 140, 'hovering'),
  'choir-treble': sized(32, 150, 'hovering'),
  wyrm: sized(52, 130, 'rooted'),
  'wyrm-tail': sized(24, 84, 'rooted'),
  eye: sized(100, 200, 'hovering'),
  'eye-ray': sized(26, 52, 'hovering'),
  sleeper: sized(140, 130, 'rooted'),
  'sleeper-tentacle': sized(24, 150, 'rooted'),
};

/** In the order in which they come. */
export const STAGES = {
  dreadnought: ['broadside', 'ramming'],
  rig: ['drilling', 'blowout'],
  choir: ['harmony', 'dirge'],
  wyrm: ['hunting', 'frenzy'],
  eye: ['watching', 'blinking'],
  sleeper: ['dreaming', 'stirring', 'awake'],
} as const satisfies Record<BossId, readonly string[]>;
export type StageId = (typeof STAGES)[BossId][number];

export const POSES = ['plain', 'dug-in', 'submerged', 'stranded', 'shut', 'fled'] as const;
export type Pose = (typeof POSES)[number];
