// What a roll is worth once effects have had their say, and what that makes of a shot.
import type { Charge } from '@shared/view';
import { bodyOf } from '../artillery/battlefield';
import { chargeFrom, plainCharge } from '../artillery/charge';
import type { Symbols } from '../madness/dice';
import { ask, type RollWorth } from './effect';
import { kitOf, tankIdOf, type Ruled } from './play';

export const valueRoll = (run: Ruled, seat: number, { successes, tentacles, elders }: Symbols): RollWorth =>
  ask(run, seat, 'roll', { successes, tentacles, elders, turned: 0, bonus: 0 });

/** What a roll multiplies a shot's damage and radius by. */
export function scalesOf(
  { rules }: Ruled,
  { successes, bonus, scale = 1 }: RollWorth,
): { force: number; radiusScale: number } {
  const { damage, radius } = rules.tuning.success;
  return { force: (1 + damage * successes + bonus) * scale, radiusScale: 1 + radius * successes };
}

export function chargeOf(run: Ruled, worth: RollWorth, seat = run.state.focus): Charge {
  const { force, radiusScale } = scalesOf(run, worth);
  const { state } = run;
  const { successes, elders } = worth;
  const { madness } = kitOf(state, seat);
  const rolled = { successes, elders, madness, blastForce: force, ruptureForce: force, radiusScale };
  const charge = ask(run, seat, 'charge', { ...plainCharge(run.rules.tuning), ...rolled });
  return state.battle ? chargeFrom(bodyOf(state.battle, tankIdOf(state.battle, seat)), charge) : charge;
}
