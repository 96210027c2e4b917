// What each lesson sets up and asks for. The enemy holds its fire throughout.
import { lessonOfRound, type LessonId } from '@shared/content/lessons';
import { NERVE, type Die } from '@shared/content/madness';
import type { ShotReport } from '@shared/events';
import { plantCrack } from '../cracks/roots';
import { enemiesOf, playerTank, type Play } from '../run/context';

interface Lesson {
  stage?: (play: Play) => void;
  /** Faces for the first dice of each roll. */
  faces?: Die['face'][];
  isPassed: (play: Play, report: ShotReport) => boolean;
}

const LESSONS: Record<LessonId, Lesson> = {
  aim: { isPassed: (_, report) => report.damage > 0 },
  dice: { faces: ['tentacle', 'success', 'blank'], isPassed: (_, report) => report.damage > 0 },
  madness: {
    stage: ({ state }) => {
      state.player.madness = 4;
    },
    faces: ['success-tentacle', 'tentacle', 'tentacle'],
    isPassed: ({ state }) => state.player.swirlsReached > 0,
  },
  seal: {
    stage: ({ state, battle }) => {
      state.player.tints = ['cyan', 'cyan', 'cyan'];
      plantCrack(battle, playerTank(battle).x + 300, 'cyan', 12, state.streams.growth);
    },
    isPassed: (_, report) => report.cracksSealed > 0,
  },
  rupture: {
    stage: ({ state, battle }) => {
      state.player.tints = ['cyan', 'cyan', 'cyan'];
      for (const enemy of enemiesOf(battle)) plantCrack(battle, enemy.x, 'rose', 14, state.streams.growth);
    },
    isPassed: (_, report) => report.cracksRuptured > 0,
  },
};

const lessonOf = ({ state }: Play): Lesson => LESSONS[lessonOfRound(state.round)];

export function stageLesson(play: Play): void {
  lessonOf(play).stage?.(play);
}

export function beginLessonTurn({ state }: Play): void {
  state.player.nerve = Math.max(state.player.nerve, NERVE.perRound);
  if (lessonOfRound(state.round) === 'aim') state.phase = { kind: 'aim', dice: [] };
}

export function rigLessonRoll(play: Play, dice: Die[]): void {
  lessonOf(play).faces?.forEach((face, index) => {
    const die = dice[index];
    if (die?.kind === 'black') die.face = face;
  });
}

/** No one dies in Training. */
export function protectPupil({ battle }: Play): void {
  const tank = playerTank(battle);
  tank.health = tank.maxHealth;
  tank.lostTo = null;
}

export const isLessonPassed = (play: Play, report: ShotReport): boolean =>
  lessonOf(play).isPassed(play, report);
