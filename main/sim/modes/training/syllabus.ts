// What each lesson sets up and asks for.
import type { WareId } from '@shared/commands';
import { CRACKS, RUPTURE } from '@shared/content/cracks';
import { DRIVE } from '@shared/content/field';
import { LESSON_TINTS, type LessonId } from '@shared/content/lessons';
import { SWIRLS, TRACK, type DieFace } from '@shared/content/madness';
import type { PowerId } from '@shared/content/powers';
import type { RoundRules } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import type { ShotReport } from '@shared/events';
import type { Actor } from '../../model/play';
import { cellsWhisperingTo } from '../../run/hazards';
import type { DrawnCrack, Yard } from './yard';

interface Drill {
  yard: Yard;
  rules: Partial<RoundRules>;
  /** The slot on which the lesson starts. */
  madness: number;
  /** The gun starts with this share of the power that would hit the target. */
  laidAt: number;
  /** It is laid as if the tank had driven this far. */
  laidAhead?: number;
  /** What the black dice show when first rolled. With none, the turn has no roll. */
  faces: DieFace[];
  /** The powers whose subject it teaches. Only later lessons offer them. */
  opens: PowerId[];
  /** A pupil who has none is handed one, whatever was bought or wasted. */
  supplies?: WareId;
  /** The enemy is armed, and its dice show these faces. */
  returnFire?: { isFirst: boolean; faces: DieFace[] };
  /** With this, the lesson is a real fight: the pupil starts on so much health, and no one is mended. */
  healthAtStake?: number;
  /** Asked of each shot, the enemy's too. Destroying the enemy also passes. */
  isPassed: (report: ShotReport, pupil: Actor) => boolean;
}

const FIRST_SWIRL = SWIRLS[0]?.slot ?? TRACK.lastSlot;
const SAFE_ROLL: DieFace[] = ['success', 'success', 'blank'];
const isHit = (report: ShotReport): boolean => report.damage > 0;

/** It is out of earshot once most of a tankful has been driven towards the target. */
const WHISPERER: DrawnCrack = {
  tint: 'amber',
  x: 7,
  y: 17,
  rows: ['#  o', ' ## ', '#  #', ' #  '],
};
const UNDER_FIRE: Partial<RoundRules> = { tier: 'hard', enemyForce: 1.8 };

export const SYLLABUS: Record<LessonId, Drill> = {
  aim: {
    yard: { rises: 1, height: 70 },
    rules: { enemyHealth: 5, windRange: 4 },
    madness: TRACK.firstSlot,
    laidAt: 0.75,
    faces: [],
    opens: ['gunnery'],
    isPassed: isHit,
  },
  dice: {
    yard: { rises: 1, height: -80 },
    rules: { enemyHealth: WEAPONS.basic.damage },
    madness: TRACK.firstSlot,
    laidAt: 1,
    faces: ['success', 'tentacle', 'success'],
    opens: ['steady-nerve'],
    isPassed: isHit,
  },
  madness: {
    yard: { rises: 2, height: 60 },
    rules: { enemyHealth: WEAPONS.basic.damage },
    madness: FIRST_SWIRL - 1,
    laidAt: 1,
    faces: ['success-tentacle', 'success-tentacle', 'tentacle'],
    opens: [],
    isPassed: (_, { kit }) => kit.swirlsReached > 0,
  },
  seal: {
    yard: {
      rises: 1,
      height: 50,
      cracks: [
        {
          tint: LESSON_TINTS.shell,
          x: 22,
          y: 18,
          rows: ['    o    ', '   # #  #', ' ##   ## ', '#  #   # ', '    #   #'],
        },
        { tint: 'amber', x: 41, y: 20, rows: ['o    ', ' ## #', '#  # ', '   # '] },
      ],
    },
    rules: {},
    madness: FIRST_SWIRL,
    laidAt: 0.9,
    faces: SAFE_ROLL,
    opens: ['crack-matcher'],
    isPassed: (report) => report.cracksSealed > 0,
  },
  rupture: {
    yard: {
      rises: 1,
      height: 30,
      cracks: [
        { tint: LESSON_TINTS.other, x: 32, y: 17, rows: ['o# # ## #', '  # #  # ', ' #   #  #'] },
        { tint: 'lime', x: 20, y: 20, rows: ['o  ', ' # ', '# #'] },
      ],
    },
    rules: { enemyHealth: RUPTURE.mostDamage, rank: CRACKS.growthRank },
    madness: FIRST_SWIRL + 1,
    laidAt: 0.8,
    faces: SAFE_ROLL,
    opens: ['slow-cracks'],
    isPassed: (report) => report.ruptureDamage > 0,
  },
  drive: {
    yard: { rises: 1, height: 40, cracks: [WHISPERER] },
    rules: {},
    madness: FIRST_SWIRL,
    laidAt: 1,
    laidAhead: DRIVE.perRound,
    faces: SAFE_ROLL,
    opens: [],
    isPassed: (report, pupil) => isHit(report) && cellsWhisperingTo(pupil).length === 0,
  },
  shop: {
    yard: { rises: 2, height: -50 },
    // More than the free shot can do, and less than a Missile.
    rules: { enemyHealth: 38, moneyMultiplier: 1 },
    madness: FIRST_SWIRL,
    laidAt: 1,
    faces: SAFE_ROLL,
    opens: [],
    supplies: 'missile',
    isPassed: (report) => isHit(report) && report.weapon === 'missile',
  },
  defence: {
    yard: { rises: 1, height: 60 },
    rules: UNDER_FIRE,
    madness: FIRST_SWIRL,
    laidAt: 1,
    faces: SAFE_ROLL,
    opens: ['plating', 'field-repair'],
    supplies: 'shield',
    returnFire: { isFirst: true, faces: ['success', 'tentacle', 'blank'] },
    isPassed: (report, { seat, bout }) => report.seat !== seat && bout.turn.itemUsed,
  },
  // No one shot destroys this enemy, and its reply destroys a tank that has no Shield.
  exam: {
    yard: {
      rises: 1,
      height: 50,
      cracks: [WHISPERER, { tint: LESSON_TINTS.other, x: 35, y: 17, rows: ['o### #', '#  ## ', ' ##  #'] }],
    },
    rules: { ...UNDER_FIRE, enemyHealth: 120, windRange: 2 },
    madness: FIRST_SWIRL + 1,
    laidAt: 0.96,
    laidAhead: DRIVE.perRound,
    faces: ['success', 'success-tentacle', 'success'],
    opens: [],
    returnFire: { isFirst: false, faces: ['tentacle', 'blank', 'elder'] },
    healthAtStake: 10,
    isPassed: () => false,
  },
};
