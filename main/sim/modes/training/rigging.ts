// How Training bends the rules. No lesson can be lost: each try starts with all that it needs.
import { hullCentre, MAX_POWER } from '@shared/content/field';
import { LESSON_TINTS, lessonOfRound } from '@shared/content/lessons';
import { MAX_POWER_LEVEL } from '@shared/content/powers';
import { solvePower } from '../../ai/solver';
import { swirlsUpTo } from '../../madness/track';
import { grant, type Effect } from '../../model/effect';
import { seatOf, type Actor } from '../../model/play';
import type { Owned } from '../../model/seat';
import { isWrecked, layOutRange, POSTS } from './range';
import { SYLLABUS } from './syllabus';

const LAID_ANGLE = 45;
const LESSON_ARC_TICKS = 62;
/** However many tries a lesson takes, madness and pressure stay far from their ends. */
const LIMITS = { madnessGained: 2, pressure: 0.5 };

const drillOf = ({ level }: Readonly<Owned>) => SYLLABUS[lessonOfRound(level)];

function layGun({ battle, tank }: Actor, share: number): void {
  const target = hullCentre({ x: POSTS.target, y: POSTS.level });
  const power = solvePower(tank, LAID_ANGLE, target, battle.wind) ?? MAX_POWER;
  tank.aim = { angle: LAID_ANGLE, power: Math.min(MAX_POWER, Math.round(power * share)) };
}

function loadShells({ kit }: Actor): void {
  kit.tints = kit.tints.map(() => LESSON_TINTS.shell);
}

/** Its level is the lesson's number, and it is spent once that is passed. */
export const LESSON: Effect = {
  modify: {
    // The lessons teach judging the rest of the flight, so the arc stops short of the target.
    arcTicks: () => LESSON_ARC_TICKS,
    rollsDice: (_, own) => drillOf(own).faces.length > 0,
    dice: (dice, own) =>
      dice.map((die, index) =>
        die.kind === 'black' ? { ...die, face: drillOf(own).faces[index] ?? die.face } : die,
      ),
  },
  on: {
    roundStarted(actor, _, own) {
      const { rules, state, battle, seat, kit } = actor;
      own.level = state.round;
      const { range, madness, laidAt } = drillOf(own);
      kit.madness = madness;
      kit.swirlsReached = kit.swirlsPaid = swirlsUpTo(madness);
      grant(rules, seatOf(state, seat), 'long-sight').level = MAX_POWER_LEVEL;
      // A headwind. Subtracting from 0 keeps still air from being -0, which JSON would not keep.
      battle.wind = 0 - battle.terms.windRange;
      layOutRange(actor, range);
      layGun(actor, laidAt);
      loadShells(actor);
    },
    turnStarted(actor, _, own) {
      const { rules, battle, kit } = actor;
      const { range, madness } = drillOf(own);
      if (isWrecked(actor, range)) layOutRange(actor, range);
      for (const body of battle.bodies) body.health = body.maxHealth;
      battle.clockMs = Math.min(battle.clockMs, LIMITS.pressure * rules.tuning.clock.roundMs);
      kit.madness = Math.min(kit.madness, madness + LIMITS.madnessGained);
      kit.nerve = Math.max(kit.nerve, rules.tuning.nerve.perRound);
      loadShells(actor);
    },
    shotResolved({ tank, kit }, report, own) {
      // No one dies in Training.
      tank.health = tank.maxHealth;
      tank.lostTo = null;
      if (drillOf(own).isPassed(report, kit)) own.spent++;
    },
  },
};
