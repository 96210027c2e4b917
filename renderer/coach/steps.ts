// What the coach says next. It follows from the view and the aim alone, so it survives a reload.
import type { AimInProgress } from '@renderer/game/aim';
import { cellCentre } from '@shared/content/cracks';
import { TANK } from '@shared/content/field';
import { LESSON_TINTS, lessonOfRound, SHOPPING_LISTS, type LessonId } from '@shared/content/lessons';
import { minBy, type Point } from '@shared/math';
import type { PhaseViewOf, RollView, RunView, TankView } from '@shared/view';

/** For each thing that the coach says, the `data-coach` name of the part of the screen that it is about. */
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
  whisper: 'madness',
  drive: 'fuel',
  stranded: 'fire',
  clear: 'fire',
  buyMissile: 'shelves',
  buyShield: 'shelves',
  buySpare: 'shelves',
  undo: null,
  leaveShop: 'start',
  tough: 'dice',
  weapon: 'weapon',
  fire: 'fire',
  dread: 'dice',
  hurt: 'dice',
  shield: 'items',
  shielded: 'fire',
  examShop: null,
  exam: null,
  examRoll: 'dice',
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
  drive: 'whisper',
  shop: 'tough',
  defence: 'hurt',
  exam: 'examRoll',
};

function inTheShop(lesson: LessonId, { offers }: PhaseViewOf<'shop'>): StepId {
  const list: Partial<Record<string, number>> = SHOPPING_LISTS[lesson] ?? {};
  if (offers.some(({ ware, bought }) => bought > (list[ware] ?? 0))) return 'undo';
  const wanted = offers.find(({ ware, bought }) => bought < (list[ware] ?? 0));
  if (!wanted) return 'leaveShop';
  if (wanted.ware === 'missile') return 'buyMissile';
  return wanted.bought === 0 ? 'buyShield' : 'buySpare';
}

/** What has still to be done before the shot. */
function choreOf(lesson: LessonId, { battle, player }: RunView, aim: AimInProgress): StepId | undefined {
  const isExam = lesson === 'exam';
  const isWhisperedTo = Object.values(battle?.cracks ?? {}).some(({ whispering }) => whispering);
  if ((lesson === 'drive' || isExam) && isWhisperedTo && !player.drive.right) return 'drive';
  if (lesson === 'drive' && isWhisperedTo) return 'stranded';
  if ((lesson === 'defence' || isExam) && player.items.some(({ refusal }) => !refusal)) return 'shield';
  const hasBetter = aim.weapon !== 'missile' && player.weapons.some(({ weapon }) => weapon === 'missile');
  return (lesson === 'shop' || isExam) && hasBetter ? 'weapon' : undefined;
}

/** Which way the last shot missed, in a lesson that asks for a hit. */
function correctionOf(lesson: LessonId, view: RunView, pupil: TankView): StepId | undefined {
  if (lesson === 'madness' || lesson === 'defence') return undefined;
  const wantsCrack = lesson === 'seal' || lesson === 'rupture';
  if (!wantsCrack && pupil.ranging.at(-1)?.miss === null) return undefined;
  const landedAt = pupil.trail.at(-2);
  const mark = markOf(lesson, view);
  if (landedAt === undefined || !mark) return undefined;
  return Math.sign(mark.x - pupil.x) * (landedAt - mark.x) < 0 ? 'short' : 'long';
}

function firstTry(lesson: LessonId, roll: RollView, aim: AimInProgress, pupil: TankView): StepId {
  switch (lesson) {
    case 'aim':
      if (aim.power !== pupil.aim.power) return 'wind';
      return aim.angle === pupil.aim.angle ? 'angle' : 'power';
    case 'dice':
      return roll.tentacles > 0 && roll.canReroll ? 'reroll' : 'force';
    case 'madness':
      return roll.tentacles > 0 ? 'swirl' : 'calm';
    case 'seal':
    case 'rupture':
      return lesson;
    case 'drive':
      return 'clear';
    case 'defence':
      return 'shielded';
    case 'shop':
    case 'exam':
      return 'fire';
  }
}

/** Null while there is nothing to do but watch. */
export function stepOf(view: RunView, aim: AimInProgress): StepId | null {
  const { phase, round, battle, player, training } = view;
  const lesson = lessonOfRound(round.number);
  // The test is talked through only once it has been lost.
  const isUnaided = lesson === 'exam' && !training?.failures;
  if (phase.kind === 'shop') return isUnaided ? 'examShop' : inTheShop(lesson, phase);
  if (phase.kind === 'enemyRoll') return 'dread';
  if (phase.kind === 'roll') return isUnaided ? 'exam' : (BEFORE_THE_ROLL[lesson] ?? null);
  const pupil = battle?.tanks[player.tank];
  if (phase.kind !== 'aim' || !pupil) return null;
  if (isUnaided) return 'exam';
  return (
    choreOf(lesson, view, aim) ??
    correctionOf(lesson, view, pupil) ??
    firstTry(lesson, phase.roll, aim, pupil)
  );
}
