// What a seat can do besides firing: drive, and Crack Down.
import { message, type Objection } from '@shared/messages/message';
import { driveTank, nextFuelledStep } from '../artillery/driving';
import { findOwned } from '../model/effect';
import { actorOf, seatOf, type Ruled, type Run } from '../model/play';
import type { Owned } from '../model/seat';
import { refuseUnlessAiming } from './firing';
import { rewardSeals } from './rewards';
import { claimCratesInReach } from './scenery';

export function refuseDrive(run: Run, direction: number): Objection {
  const outOfTurn = refuseUnlessAiming(run);
  if (outOfTurn) return outOfTurn;
  const { rules, battle, tankId } = actorOf(run, run.state.focus);
  const step = nextFuelledStep(rules.tuning, battle, tankId, direction);
  return 'id' in step ? step : null;
}

export function drive(run: Run, direction: number): Objection {
  const outOfTurn = refuseUnlessAiming(run);
  if (outOfTurn) return outOfTurn;
  const actor = actorOf(run, run.state.focus);
  const objection = driveTank(run.rules.tuning, actor.battle, actor.tankId, direction, run.events);
  if (!objection) claimCratesInReach(actor);
  return objection;
}

export const crackDownOf = ({ state }: Ruled): Owned | undefined =>
  findOwned(seatOf(state, state.focus), 'crack-down');

export function refuseCrackDown(run: Ruled): Objection {
  const own = crackDownOf(run);
  if (!own) return message('refusal.noCrackDown');
  return own.spent > 0 ? message('refusal.crackDownUsed') : refuseUnlessAiming(run);
}

export function crackDown(run: Run): Objection {
  const own = crackDownOf(run);
  const objection = refuseCrackDown(run);
  if (objection || !own) return objection;
  const actor = actorOf(run, run.state.focus);
  own.spent++;
  run.events.push({ type: 'crackDownUsed', seat: actor.seat });
  rewardSeals(actor, run.rules.effects[own.id]?.act?.(actor, own) ?? []);
  return null;
}
