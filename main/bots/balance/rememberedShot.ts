// Whether the game can be played without looking: the one shot that hits on most fresh fields.
import { MAX_POWER } from '@shared/content/field';
import { clamp, maxBy } from '@shared/math';
import { applyCommand, createRun, isWaiting, rulesetOf, tick } from '../../sim';
import { angleTowards, solvePower } from '../../sim/ai/solver';
import { bodyOf, type Battlefield } from '../../sim/artillery/battlefield';
import { plainCharge } from '../../sim/artillery/charge';
import { predictShot } from '../../sim/artillery/predict';
import { standardSetup } from '../play';
import type { Course } from '../series';

/** It is mirrored for the side. `perWind` is the power taken off for each point of following wind. */
interface Habit {
  elevation: number;
  power: number;
  perWind: number;
}

const ROUNDS = { first: 2, count: 10 };
/** Only the habits that are near the true aim on most fields are played out. */
const SHORTLIST = { size: 25, powerSlack: 3 };

const steps = (from: number, to: number, stride: number): number[] =>
  Array.from({ length: (to - from) / stride + 1 }, (_, index) => from + index * stride);

function freshField(seed: string, round: number, rules: number): Battlefield[] {
  const state = { ...createRun(standardSetup(seed, 'gunner', rules)), round };
  applyCommand(state, { type: 'startRound' });
  while (!isWaiting(state)) tick(state);
  return state.battle ? [state.battle] : [];
}

function aimOf({ elevation, power, perWind }: Habit, field: Battlefield) {
  const [tank, foe] = [bodyOf(field, 0), bodyOf(field, 1)];
  return {
    angle: angleTowards(tank, foe, elevation),
    power: clamp(power - perWind * field.wind * Math.sign(foe.x - tank.x), 0, MAX_POWER),
  };
}

/**
 * A hit is any damage, by the blast or by a crack that it sets off. The shot is chosen and counted on the same
 * fields, one for each seed, so its share is flattered, and the more so the fewer they are.
 */
export function bestRememberedShot({ seeds, rules: id }: Course): Habit & { share: number } {
  const rules = rulesetOf(id);
  const fields = seeds.flatMap((seed, index) => freshField(seed, ROUNDS.first + (index % ROUNDS.count), id));
  const habits = steps(24, 78, 3).flatMap((elevation) => {
    const needed = fields.map((field) => {
      const [tank, foe] = [bodyOf(field, 0), bodyOf(field, 1)];
      return solvePower(tank, angleTowards(tank, foe, elevation), foe, field.wind) ?? Infinity;
    });
    return steps(30, MAX_POWER, 1).flatMap((power) =>
      steps(0, 1.5, 0.25).map((perWind) => {
        const habit = { elevation, power, perWind };
        const near = fields.filter(
          (field, index) =>
            Math.abs(aimOf(habit, field).power - (needed[index] ?? 0)) <= SHORTLIST.powerSlack,
        );
        return { habit, near: near.length };
      }),
    );
  });
  // The best few of each elevation, since a flat shot is near on most fields and yet meets a hill on many.
  const shortlist = steps(24, 78, 3).flatMap((elevation) =>
    habits
      .filter(({ habit }) => habit.elevation === elevation)
      .sort((a, b) => b.near - a.near)
      .slice(0, SHORTLIST.size),
  );
  const played = shortlist.map(({ habit }) => {
    const hits = fields.filter((field) => {
      const charge = { ...plainCharge(rules.tuning), tint: 'cyan' as const };
      const firing = { owner: 0, weapon: rules.sidearm, aim: aimOf(habit, field), charge, armour: [] };
      return predictShot(rules, field, firing).report.damage > 0;
    });
    return { ...habit, share: hits.length / fields.length };
  });
  const best = maxBy(played, ({ share }) => share);
  if (!best) throw new Error('No shot was tried.');
  return best;
}
