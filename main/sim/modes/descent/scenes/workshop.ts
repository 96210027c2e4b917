// Adding a socket, and recutting a face.
import type { Boon } from '@shared/content/descent/boons';
import { DESCENT, RECUTS } from '@shared/content/descent/tuning';
import { DIE_KINDS, type DieFace, type DieKind } from '@shared/content/madness';
import type { SceneViewOf } from '@shared/descentView';
import { message, type Objection } from '@shared/messages/message';
import { greenDiceFor } from '../../../madness/track';
import { fitSpare } from '../../../run/refit';
import { mostBlackDice } from '../../../run/rolling';
import { PLAYER } from '../../duel';
import type { Traveller } from '../traveller';
import { offer, type SceneRules } from './rule';

/** The rig's own, and not copies. */
export function diceOwned(traveller: Traveller): { kind: DieKind; faces: DieFace[] }[] {
  const { kit, rig } = traveller;
  const owned = { black: mostBlackDice(traveller, PLAYER), green: greenDiceFor(kit.swirlsPaid) };
  return DIE_KINDS.flatMap((kind) => rig.faces[kind].slice(0, owned[kind]).map((faces) => ({ kind, faces })));
}

const cutsOf = (traveller: Traveller): SceneViewOf<'recut'>['cuts'] =>
  Object.fromEntries(
    diceOwned(traveller).flatMap(({ faces }, die) =>
      faces.flatMap((from, face) => {
        const to = RECUTS[from];
        return to ? [[`cut-${die}-${face}`, { die, face, to }]] : [];
      }),
    ),
  );

const canAddSocket = ({ rig }: Traveller): boolean =>
  rig.rack.some(({ sockets }) => sockets < DESCENT.mostSockets);

/** Of a socket or a recut that has nowhere to go. */
export function refuseWork(traveller: Traveller, { kind }: Boon): Objection {
  if (kind === 'socket' && !canAddSocket(traveller)) return message('refusal.allSocketed');
  return kind === 'recut' && Object.keys(cutsOf(traveller)).length === 0 ? message('refusal.allRecut') : null;
}

export const WORKSHOP: SceneRules<'socket' | 'recut'> = {
  socket: {
    offers: (traveller) =>
      (canAddSocket(traveller) ? traveller.rig.rack : []).map(({ weapon, sockets }) =>
        offer(weapon, [], sockets < DESCENT.mostSockets ? null : message('refusal.mostSockets')),
      ),
    take({ rules, rig }, _, id) {
      for (const mount of rig.rack.filter(({ weapon }) => weapon === id)) {
        mount.sockets++;
        fitSpare(rules, rig, mount);
      }
    },
    view: (_, scene) => scene,
  },
  recut: {
    offers: (traveller) => Object.keys(cutsOf(traveller)).map((id) => offer(id)),
    take(traveller, _, id) {
      const cut = cutsOf(traveller)[id];
      if (cut) diceOwned(traveller)[cut.die]?.faces.splice(cut.face, 1, cut.to);
    },
    view: (traveller, { kind }) => ({ kind, cuts: cutsOf(traveller) }),
  },
};
