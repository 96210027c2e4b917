// What the coach says next. It follows from the view and the aim alone, so it survives a reload.
import type { Aim } from '@shared/ballistics';
import { cellCentre } from '@shared/content/cracks';
import { TANK } from '@shared/content/field';
import { LESSON_TINTS, lessonOfRound, type LessonId } from '@shared/content/lessons';
import { minBy, type Point } from '@shared/math';
import type { RollView, RunView } from '@shared/view';

/** For each thing that the coach says, the `data-coach` name of the part of the HUD that it is about. */
export const STEP_PARTS = {
  angle: 'angle',
  power: 'power',
  wind: 'wind',
  short: 'power',
  long: 'power',
  dice: 'dice',
  reroll: 'nerve',
  force: 'dice',
  track: 'madness',
  swirl: 'madness',
  calm: 'dice',
  tint: 'tints',
  seal: 'power',
  growth: 'pressure',
  rupture: 'tints',
};
export type StepId = keyof typeof STEP_PARTS;

/** Where the pupil's shell should land, at the height at which to mark it. */
export function markOf(lesson: LessonId, { battle, player }: RunView): Point | undefined {
  if (!battle) return undefined;
  const cells = Object.values(battle.cracks);
  const onSurface = (cell: Point | undefined): Point | undefined => {
    if (!cell) return undefined;
    const { x } = cellCentre(cell);
    return { x, y: battle.terrain.surface[x] ?? 0 };
  };
  const target = battle.tanks.find(({ team, health }) => team !== player.team && health > 0);
  if (lesson === 'seal')
    return onSurface(
      minBy(
        cells.filter(({ color }) => color === LESSON_TINTS.shell),
        ({ y }) => y,
      ),
    );
  if (lesson === 'rupture') {
    return onSurface(cells.find(({ color, isRoot }) => color === LESSON_TINTS.other && isRoot)) ?? target;
  }
  return target && { x: target.x, y: target.y - TANK.shieldRadius - TANK.height };
}

const BEFORE_THE_ROLL: Partial<Record<LessonId, StepId>> = {
  dice: 'dice',
  madness: 'track',
  seal: 'tint',
  rupture: 'growth',
};

function firstTry(lesson: LessonId, roll: RollView, aim: Aim, laid: Aim): StepId {
  switch (lesson) {
    case 'aim':
      if (aim.power !== laid.power) return 'wind';
      return aim.angle === laid.angle ? 'angle' : 'power';
    case 'dice':
      return roll.tentacles > 0 && roll.canReroll ? 'reroll' : 'force';
    case 'madness':
      return roll.tentacles > 0 ? 'swirl' : 'calm';
    case 'seal':
    case 'rupture':
      return lesson;
  }
}

/** Null while there is nothing to do but watch. */
export function stepOf(view: RunView, aim: Aim): StepId | null {
  const { phase, round, battle, player } = view;
  const lesson = lessonOfRound(round.number);
  const pupil = battle?.tanks[player.tank];
  if (phase.kind === 'roll') return BEFORE_THE_ROLL[lesson] ?? null;
  if (phase.kind !== 'aim' || !pupil) return null;

  const landedAt = pupil.trail.at(-2);
  const mark = markOf(lesson, view);
  if (lesson === 'madness' || landedAt === undefined || !mark)
    return firstTry(lesson, phase.roll, aim, pupil.aim);
  return Math.sign(mark.x - pupil.x) * (landedAt - mark.x) < 0 ? 'short' : 'long';
}
