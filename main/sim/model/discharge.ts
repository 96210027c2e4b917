// How a firing leaves its barrel: at once, or held for a volley.
import { bodyOf } from '../artillery/battlefield';
import { fire, type AimedFiring } from '../artillery/resolve';
import type { Play } from './play';

/** Says whether it has begun a shot. If not, the firing is held, nothing shows what it is, and the turn is over. */
export function discharge({ rules, state, battle, events }: Play, firing: AimedFiring): boolean {
  const { owner, weapon, aim, charge } = firing;
  const tank = bodyOf(battle, owner);
  if (battle.held) {
    battle.held.push({ owner, weapon, aim, charge });
    events.push({ type: 'shotHeld', seat: tank.seat, tank: owner });
    return false;
  }
  tank.aim = aim;
  state.phase = { kind: 'shot', shot: fire(rules, battle, firing, events) };
  return true;
}
