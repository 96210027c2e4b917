// Where Training steps into the rules. No lesson can be lost: each try starts with all that it needs.
import { CLOCK } from '@shared/content/cracks';
import { hullCentre, MAX_POWER } from '@shared/content/field';
import { LESSON_TINTS, lessonOfRound } from '@shared/content/lessons';
import { NERVE, type Die } from '@shared/content/madness';
import { MAX_POWER_LEVEL } from '@shared/content/powers';
import type { ShotReport } from '@shared/events';
import { solvePower } from '../ai/solver';
import { swirlsUpTo } from '../madness/track';
import { playerTank, rulesOf, type Play } from '../run/context';
import { isWrecked, layOutRange, POSTS } from './range';
import { SYLLABUS } from './syllabus';

const LAID_ANGLE = 45;
/** However many tries a lesson takes, madness and pressure stay far from their ends. */
const LIMITS = { madnessGained: 2, pressure: 0.5 };

const drillOf = ({ state }: Play) => SYLLABUS[lessonOfRound(state.round)];

function layGun(play: Play): void {
  const tank = playerTank(play.battle);
  const target = hullCentre({ x: POSTS.target, y: POSTS.level });
  const power = solvePower(tank, LAID_ANGLE, target, play.battle.wind) ?? MAX_POWER;
  tank.aim = { angle: LAID_ANGLE, power: Math.min(MAX_POWER, Math.round(power * drillOf(play).laidAt)) };
}

function loadShells({ state: { player } }: Play): void {
  player.tints = player.tints.map(() => LESSON_TINTS.shell);
}

export function stageLesson(play: Play): void {
  const { state, battle } = play;
  const { player } = state;
  const { range, madness } = drillOf(play);
  player.madness = madness;
  player.swirlsReached = player.swirlsPaid = swirlsUpTo(madness);
  player.powers['long-sight'] = MAX_POWER_LEVEL;
  // A headwind. Subtracting from 0 keeps still air from being -0, which JSON would not keep.
  battle.wind = 0 - rulesOf(state).windRange;
  layOutRange(play, range);
  layGun(play);
  loadShells(play);
}

export function beginLessonTurn(play: Play): void {
  const { state, battle } = play;
  const { player } = state;
  const { range, madness, faces } = drillOf(play);
  if (isWrecked(battle, range)) layOutRange(play, range);
  for (const tank of battle.tanks) tank.health = tank.maxHealth;
  battle.clockMs = Math.min(battle.clockMs, LIMITS.pressure * CLOCK.roundMs);
  player.madness = Math.min(player.madness, madness + LIMITS.madnessGained);
  player.nerve = Math.max(player.nerve, NERVE.perRound);
  loadShells(play);
  if (faces.length === 0) state.phase = { kind: 'aim', dice: [] };
}

export function rigLessonRoll(play: Play, dice: Die[]): void {
  drillOf(play).faces.forEach((face, index) => {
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
  drillOf(play).isPassed(report, play.state.player);
