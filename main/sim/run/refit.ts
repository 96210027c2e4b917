// Moving a mod between sockets.
import type { CommandOf } from '@shared/commands';
import type { ModId } from '@shared/content/descent/mods';
import type { Mount } from '@shared/descentRun';
import { message, type Objection } from '@shared/messages/message';
import { misfitOf } from '../artillery/mods';
import { kitOf, type Run } from '../model/play';
import { mountOf } from '../model/rig';
import type { Ruleset } from '../model/ruleset';
import type { Rig } from '../model/seat';

export const modsHeld = ({ rack, spare }: Rig): ModId[] => [...rack.flatMap(({ mods }) => mods), ...spare];

export const refuseFit = (rules: Ruleset, mount: Mount, mod: ModId): Objection =>
  misfitOf(rules.weapons[mount.weapon], mod) ??
  (mount.mods.length < mount.sockets ? null : message('refusal.socketsFull'));

/** A socket that has just been gained is filled, so that no fight begins with a mod forgotten. */
export function fitSpare(rules: Ruleset, rig: Rig, mount: Mount): void {
  const mod = rig.spare.find((each) => !refuseFit(rules, mount, each));
  if (!mod) return;
  takeOut(rig, mod);
  mount.mods.push(mod);
}

export function takeOut(rig: Rig, mod: ModId): void {
  rig.spare = rig.spare.filter((each) => each !== mod);
  for (const mount of rig.rack) mount.mods = mount.mods.filter((each) => each !== mod);
}

export function refit({ rules, state, events }: Run, { mod, to }: CommandOf<'refit'>): Objection {
  const { phase } = state;
  if (phase.kind !== 'choice') return message('refusal.refitInFight');
  const kit = kitOf(state, phase.seat);
  const mount = to && mountOf(kit, to);
  if (!kit.rig || !modsHeld(kit.rig).includes(mod) || mount === undefined) return message('refusal.notHeld');
  const objection = mount && !mount.mods.includes(mod) ? refuseFit(rules, mount, mod) : null;
  if (objection) return objection;
  takeOut(kit.rig, mod);
  (mount?.mods ?? kit.rig.spare).push(mod);
  events.push({ type: 'refitted', seat: phase.seat, mod, to });
  return null;
}
