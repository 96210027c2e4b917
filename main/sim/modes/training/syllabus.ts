// What each lesson sets up and asks for.
import { CRACKS, RUPTURE } from '@shared/content/cracks';
import { LESSON_TINTS, type LessonId } from '@shared/content/lessons';
import { SWIRLS, TRACK, type DieFace } from '@shared/content/madness';
import type { RoundRules } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import type { ShotReport } from '@shared/events';
import type { Kit } from '../../model/seat';
import type { Range } from './range';

interface Drill {
  range: Range;
  rules: Partial<RoundRules>;
  /** The slot on which the lesson starts. */
  madness: number;
  /** The gun starts with this share of the power that would hit the target. */
  laidAt: number;
  /** What the black dice show when first rolled. With none, the turn has no roll. */
  faces: DieFace[];
  isPassed: (report: ShotReport, kit: Kit) => boolean;
}

const FIRST_SWIRL = SWIRLS[0]?.slot ?? TRACK.lastSlot;
const SAFE_ROLL: DieFace[] = ['success', 'success', 'blank'];
const isHit = (report: ShotReport): boolean => report.damage > 0;

export const SYLLABUS: Record<LessonId, Drill> = {
  aim: {
    range: { rises: 1, height: 70 },
    rules: { enemyHealth: 5, windRange: 4 },
    madness: TRACK.firstSlot,
    laidAt: 0.75,
    faces: [],
    isPassed: isHit,
  },
  dice: {
    range: { rises: 1, height: -80 },
    rules: { enemyHealth: WEAPONS.basic.damage },
    madness: TRACK.firstSlot,
    laidAt: 1,
    faces: ['success', 'tentacle', 'success'],
    isPassed: isHit,
  },
  madness: {
    range: { rises: 2, height: 60 },
    rules: { enemyHealth: WEAPONS.basic.damage },
    madness: FIRST_SWIRL - 1,
    laidAt: 1,
    faces: ['success-tentacle', 'success-tentacle', 'tentacle'],
    isPassed: (_, kit) => kit.swirlsReached > 0,
  },
  seal: {
    range: {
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
    isPassed: (report) => report.cracksSealed > 0,
  },
  rupture: {
    range: {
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
    isPassed: (report) => report.ruptureDamage > 0,
  },
};
