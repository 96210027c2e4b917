// How a firing leaves its barrel: at once, or held for a volley.
import { bodyOf } from '../artillery/battlefield';
import { fitted } from '../artillery/mods';
import { fire, type AimedFiring } from '../artillery/resolve';
import { madden } from './condition';
import { raise, type Aimed } from './effect';
import type { Actor, Play } from './play';

/** A seat with a kit takes the madness of its dice and its weapon before the shell flies. */
export function payForShot(actor: Actor, aimed: Aimed): void {
  const { weapon, worth, charge } = aimed;
  raise(actor, 'aimed', aimed);
  raise(actor, 'fired', worth);
  madden(actor, worth.tentacles, 'roll');
  madden(actor, fitted(actor.rules.weapons[weapon], charge.mods).curse, 'curse');
}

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
