// What the coach says next. It follows from the view and the aim alone, so it survives a reload.
import type { Aim } from '@shared/ballistics';
import { cellCentre } from '@shared/content/cracks';
import { PLAYER_TANK, TANK } from '@shared/content/field';
import { LESSON_TINTS, lessonOfRound, STEPS, type LessonId, type Step } from '@shared/content/lessons';
import { minBy, type Point } from '@shared/math';
import type { BattleView, RollView, RunView } from '@shared/view';

/** Where the pupil's shell should land, at the height at which to mark it. */
export function markOf(lesson: LessonId, battle: BattleView): Point | undefined {
  const cells = Object.values(battle.cracks);
  const onSurface = (cell: Point | undefined): Point | undefined => {
    if (!cell) return undefined;
    const { x } = cellCentre(cell);
    return { x, y: battle.terrain.surface[x] ?? 0 };
  };
  const target = battle.tanks.find((tank) => tank.controller === 'ai');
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

const BEFORE_THE_ROLL: Partial<Record<LessonId, Step>> = {
  dice: STEPS.dice,
  madness: STEPS.track,
  seal: STEPS.tint,
  rupture: STEPS.growth,
};

function firstTry(lesson: LessonId, roll: RollView, aim: Aim, laid: Aim): Step {
  switch (lesson) {
    case 'aim':
      if (aim.power !== laid.power) return STEPS.wind;
      return aim.angle === laid.angle ? STEPS.angle : STEPS.power;
    case 'dice':
      return roll.tentacles > 0 && roll.canReroll ? STEPS.reroll : STEPS.force;
    case 'madness':
      return roll.tentacles > 0 ? STEPS.swirl : STEPS.calm;
    case 'seal':
    case 'rupture':
      return STEPS[lesson];
  }
}

/** Null while there is nothing to do but watch. */
export function stepOf({ phase, round, battle }: RunView, aim: Aim): Step | null {
  const lesson = lessonOfRound(round.number);
  const pupil = battle?.tanks[PLAYER_TANK];
  if (phase.kind === 'roll') return BEFORE_THE_ROLL[lesson] ?? null;
  if (phase.kind !== 'aim' || !battle || !pupil) return null;

  const landedAt = pupil.trail.at(-2);
  const mark = markOf(lesson, battle);
  if (lesson === 'madness' || landedAt === undefined || !mark)
    return firstTry(lesson, phase.roll, aim, pupil.aim);
  return landedAt < mark.x ? STEPS.short : STEPS.long;
}
