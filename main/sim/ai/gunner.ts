// What an enemy tank knows and can work out: its kind, its aim, and what a shot would do.
import type { Aim } from '@shared/ballistics';
import { hullCentre, MAX_ANGLE, MAX_POWER } from '@shared/content/field';
import type { Enemy } from '@shared/content/rounds';
import type { WeaponId } from '@shared/content/weapons';
import { clamp, type Point } from '@shared/math';
import { bodyOf } from '../artillery/battlefield';
import { chargeFrom, plainCharge } from '../artillery/charge';
import { predictShot, type Prediction } from '../artillery/predict';
import type { AimedFiring } from '../artillery/resolve';
import { nearestFoe } from '../artillery/sides';
import { symbolsOf } from '../madness/dice';
import { armourOf } from '../model/armour';
import type { Body } from '../model/battle';
import { ask, type Aimed } from '../model/effect';
import { isStanding, seatOf, tankIdOf, type Play } from '../model/play';
import { modsOf } from '../model/rig';
import type { Brain, EnemyPilot, Kit } from '../model/seat';
import { chargeOf, valueRoll } from '../model/worth';
import { PLAIN_SHELL, solveAim, solveBank } from './solver';

export interface Gunner {
  play: Play;
  id: number;
  tank: Body;
  pilot: EnemyPilot;
  brain: Brain;
  enemy: Enemy;
  /** With one, its shots are charged as a player's are. */
  kit: Kit | null;
}

/** Null unless the seat is an enemy that lives and has a gun. */
export function gunnerOf(play: Play, seat: number): Gunner | null {
  const { pilot, kit } = seatOf(play.state, seat);
  if (pilot.kind !== 'enemy' || !isStanding(play.battle, seat)) return null;
  const enemy = play.rules.enemies[pilot.id];
  const id = tankIdOf(play.battle, seat);
  return enemy.armed
    ? { play, id, tank: bodyOf(play.battle, id), pilot, brain: pilot.brain, enemy, kit }
    : null;
}

export const gunnersOf = (play: Play): Gunner[] =>
  play.state.seats.map((_, seat) => gunnerOf(play, seat)).filter((gunner) => gunner !== null);

/** A battle is over before any seat runs out of foes. */
export const quarryOf = ({ play, tank }: Gunner): Body => nearestFoe(play.battle.bodies, tank) ?? tank;

export const targetOf = (gunner: Gunner): Point => gunner.brain.ring ?? hullCentre(quarryOf(gunner));

/** A ringed shot has had its error already, in where the ring was put. */
const sensedWind = ({ play, brain, enemy }: Gunner): number =>
  play.battle.wind * (brain.ring ? 1 : enemy.windSense);

export const nudge = ({ angle, power }: Aim, byAngle: number, byPower: number): Aim => ({
  angle: clamp(angle + byAngle, 0, MAX_ANGLE),
  power: clamp(power + byPower, 0, MAX_POWER),
});

export function aimAt(gunner: Gunner, elevation: number): Aim {
  const {
    play: { rules, battle },
    tank,
  } = gunner;
  const sky = { wind: sensedWind(gunner), walls: rules.walls[battle.walls], objects: battle.objects };
  const target = targetOf(gunner);
  const banked = gunner.pilot.banks ? solveBank(tank, target, elevation, sky) : null;
  return banked ?? solveAim(tank, target, elevation, PLAIN_SHELL, sky);
}

/** Of a gunner that has a kit, by the dice that it has rolled. */
export function aimedBy({ play, tank: { seat }, pilot, kit }: Gunner, weapon: WeaponId, aim: Aim): Aimed {
  const shown = symbolsOf(pilot.dice ?? []);
  const worth = valueRoll(play, seat, shown);
  const charge = {
    ...chargeOf(play, worth, seat),
    tint: kit?.tints[0] ?? null,
    mods: modsOf(play, seat, weapon),
  };
  return { weapon, aim, shown, worth, charge };
}

export function firingOf(gunner: Gunner, weapon: WeaponId, aim: Aim): AimedFiring {
  const { play, id, tank, pilot, kit } = gunner;
  if (kit)
    return { owner: id, weapon, aim, charge: aimedBy(gunner, weapon, aim).charge, armour: armourOf(play) };
  const { damage, enemyDamage } = play.rules.weapons[weapon];
  const plain = plainCharge(play.rules.tuning, pilot.force);
  if (enemyDamage !== undefined) plain.blastForce *= enemyDamage / damage;
  return {
    owner: id,
    weapon,
    aim,
    charge: chargeFrom(tank, ask(play, tank.seat, 'charge', plain)),
    armour: armourOf(play),
  };
}

/** It takes no notice of conditions, so it flies straight into a Deflector. */
export function foresee(gunner: Gunner, weapon: WeaponId, aim: Aim, wind = sensedWind(gunner)): Prediction {
  const { rules, battle } = gunner.play;
  const isPlain = battle.bodies.every(({ conditions }) => conditions.length === 0);
  const field = isPlain
    ? battle
    : { ...battle, bodies: battle.bodies.map((body) => ({ ...body, conditions: [] })) };
  return predictShot(rules, field, firingOf(gunner, weapon, aim), wind);
}

/** To itself and to its allies. */
export const harmOf = ({ report }: Prediction): number => report.selfDamage + report.allyDamage;

export const netDamage = (prediction: Prediction): number =>
  prediction.report.damage - 2 * harmOf(prediction);
