// How Training bends the rules. Each try starts with all that it needs, and only the last lesson can be lost.
import { hullCentre, MAX_POWER } from '@shared/content/field';
import { LESSON_IDS, LESSON_TINTS, LESSON_WARES, lessonOfRound } from '@shared/content/lessons';
import type { Die, DieFace } from '@shared/content/madness';
import { solvePower } from '../../ai/solver';
import { swirlsUpTo } from '../../madness/track';
import type { Effect } from '../../model/effect';
import type { Actor } from '../../model/play';
import { stockOf, type Owned } from '../../model/seat';
import { cellsWhisperingTo } from '../../run/hazards';
import { standingHeight } from '../../terrain/terrain';
import { SYLLABUS } from './syllabus';
import { isWrecked, layOutYard, POSTS } from './yard';

const LAID_ANGLE = 45;
const LESSON_ARC_TICKS = 62;
/** However many tries a lesson takes, madness and pressure stay far from their ends. */
const LIMITS = { madnessGained: 2, pressure: 0.5 };

const drillOf = ({ level }: Readonly<Owned>) => SYLLABUS[lessonOfRound(level)];

const showing = (dice: Die[], faces: DieFace[]): Die[] =>
  dice.map((die, index) => (die.kind === 'black' ? { ...die, face: faces[index] ?? die.face } : die));

function layGun({ battle, tank }: Actor, share: number, ahead: number): void {
  const x = tank.x + ahead;
  const from = { x, y: standingHeight(battle.terrain, x) };
  const target = hullCentre({ x: POSTS.target, y: POSTS.level });
  const power = solvePower(from, LAID_ANGLE, target, battle.wind) ?? MAX_POWER;
  tank.aim = { angle: LAID_ANGLE, power: Math.min(MAX_POWER, Math.round(power * share)) };
}

function loadShells({ kit }: Actor): void {
  kit.tints = kit.tints.map(() => LESSON_TINTS.shell);
}

/** Undoes whatever the last try did that would spoil the next. */
function mend(actor: Actor, own: Owned): void {
  const { rules, battle, kit, tank } = actor;
  const { yard, supplies, returnFire } = drillOf(own);
  const isStranded = tank.x < POSTS.pupil && cellsWhisperingTo(actor).length > 0;
  if (isStranded || isWrecked(actor, yard)) layOutYard(actor, yard);
  for (const body of battle.bodies) {
    // The enemy's hit is left to be seen, for as long as the next cannot be the last.
    const showsHit = returnFire && body === tank && body.health > body.maxHealth / 2;
    if (!showsHit) body.health = body.maxHealth;
  }
  tank.fuel = rules.tuning.drive.perRound;
  if (supplies) kit.stock[supplies] = Math.max(1, stockOf(kit, supplies));
}

/** Its level is the lesson's number, it is spent once that is passed, and it stores the count of lost tries. */
export const LESSON: Effect = {
  modify: {
    // The lessons teach judging the rest of the flight, so the arc stops short of the target.
    arcTicks: () => LESSON_ARC_TICKS,
    rollsDice: (_, own) => drillOf(own).faces.length > 0,
    dice: (dice, own) => showing(dice, drillOf(own).faces),
    dread: (dice, own) => showing(dice, drillOf(own).returnFire?.faces ?? []),
    wares: () => LESSON_WARES,
    powers(powers, { level }) {
      const taught = LESSON_IDS.slice(0, level - 1).flatMap((id) => SYLLABUS[id].opens);
      return powers.filter((power) => taught.includes(power));
    },
    // With few shots to spare, a range once found should hold.
    windShifts: (shifts, own) => shifts && !drillOf(own).healthAtStake,
  },
  on: {
    roundStarted(actor, _, own) {
      const { state, battle, kit, tank } = actor;
      own.level = state.round;
      const { yard, madness, laidAt, laidAhead = 0, healthAtStake } = drillOf(own);
      kit.madness = madness;
      kit.swirlsReached = kit.swirlsPaid = swirlsUpTo(madness);
      tank.health = healthAtStake ?? tank.health;
      // A headwind. Subtracting from 0 keeps still air from being -0, which JSON would not keep.
      battle.wind = 0 - battle.terms.windRange;
      layOutYard(actor, yard);
      // One who has lost a try is spared finding the range again.
      layGun(actor, own.stored > 0 ? 1 : laidAt, laidAhead);
      loadShells(actor);
    },
    turnStarted(actor, _, own) {
      const { rules, battle, kit } = actor;
      const { madness, healthAtStake } = drillOf(own);
      if (!healthAtStake) mend(actor, own);
      battle.clockMs = Math.min(battle.clockMs, LIMITS.pressure * rules.tuning.clock.roundMs);
      kit.madness = Math.min(kit.madness, madness + LIMITS.madnessGained);
      kit.nerve = Math.max(kit.nerve, rules.tuning.nerve.perRound);
      loadShells(actor);
    },
  },
};
