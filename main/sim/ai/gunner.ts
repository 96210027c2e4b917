// What an enemy tank knows and can work out: its tier, its aim, and what a shot would do.
import type { Aim } from '@shared/ballistics';
import { hullCentre, MAX_ANGLE, MAX_POWER } from '@shared/content/field';
import { TIERS, type Tier } from '@shared/content/rounds';
import type { WeaponId } from '@shared/content/weapons';
import { clamp, type Point } from '@shared/math';
import { isAlive, tankOf } from '../artillery/battlefield';
import { enemyCharge } from '../artillery/charge';
import { predictShot, type Prediction } from '../artillery/predict';
import type { AimedFiring } from '../artillery/resolve';
import { armourOf, playerTank, rulesOf, twistsOf, type Play } from '../run/context';
import type { Brain, Tank } from '../state';
import { angleTowards, solvePower } from './solver';

export interface Gunner {
  play: Play;
  id: number;
  tank: Tank;
  brain: Brain;
  tier: Tier;
}

/** The enemy whose turn is next. */
export function gunnerOf(play: Play): Gunner {
  const id = play.battle.tanks.findIndex((tank) => tank.controller.kind === 'ai' && isAlive(tank));
  const tank = tankOf(play.battle, id);
  if (tank.controller.kind !== 'ai') throw new Error('The tank has no brain.');
  return { play, id, tank, brain: tank.controller.brain, tier: TIERS[rulesOf(play.state).tier] };
}

export const targetOf = ({ play, brain }: Gunner): Point => brain.ring ?? hullCentre(playerTank(play.battle));

/** A ringed shot has had its error already, in where the ring was put. */
const sensedWind = ({ play, brain, tier }: Gunner): number =>
  play.battle.wind * (brain.ring ? 1 : tier.windSense);

export const nudge = ({ angle, power }: Aim, byAngle: number, byPower: number): Aim => ({
  angle: clamp(angle + byAngle, 0, MAX_ANGLE),
  power: clamp(power + byPower, 0, MAX_POWER),
});

export function aimAt(gunner: Gunner, elevation: number): Aim {
  const target = targetOf(gunner);
  const angle = angleTowards(gunner.tank, target, elevation);
  return {
    angle,
    power: Math.min(MAX_POWER, solvePower(gunner.tank, angle, target, sensedWind(gunner)) ?? MAX_POWER),
  };
}

export function firingOf({ play: { state }, id }: Gunner, weapon: WeaponId, aim: Aim): AimedFiring {
  const force = rulesOf(state).enemyForce * twistsOf(state.setup).force;
  return { owner: id, weapon, aim, charge: enemyCharge(weapon, force), armour: armourOf(state) };
}

export const foresee = (gunner: Gunner, weapon: WeaponId, aim: Aim, wind = sensedWind(gunner)): Prediction =>
  predictShot(gunner.play.battle, firingOf(gunner, weapon, aim), wind);

export const netDamage = ({ report }: Prediction): number => report.damage - 2 * report.selfDamage;
