// The map, and what is decided on the spot: rewards, camps and level-ups.
import type { MapNode } from '@shared/content/descent/route';
import { DESCENT } from '@shared/content/descent/tuning';
import { SWIRLS, TRACK } from '@shared/content/madness';
import type { PowerId } from '@shared/content/powers';
import { message } from '@shared/messages/message';
import type { Scene } from '../../../model/descent';
import { gainPower, powerChoices } from '../../../run/levelUp';
import { PLAYER } from '../../duel';
import { prizesHeld } from '../prizes';
import type { Traveller } from '../traveller';
import { meetEvent } from './events';
import { offer, type SceneRules } from './rule';
import { stockShelf } from './shop';
import { refuseWork } from './workshop';

/** Undefined as an act begins. */
export function nodeHere({ descent: { act, map, route } }: Traveller): MapNode | undefined {
  const last = route.at(-1);
  return last?.act === act ? map.find(({ id }) => id === last.node) : undefined;
}

function sceneAt(traveller: Traveller, { kind, fight }: MapNode): Scene {
  if (fight) return { kind: 'fight', fight };
  if (kind === 'shop') return { kind, shelf: stockShelf(traveller, 0), rerolls: 0 };
  return kind === 'event' ? meetEvent(traveller) : { kind: 'camp' };
}

const forMoney = offer('refuse', [{ kind: 'money', amount: DESCENT.pay.refusal }]);

export const ROAD: SceneRules<'arrival' | 'map' | 'reward' | 'room' | 'camp' | 'power'> = {
  arrival: { offers: () => [offer('continue')], view: (_, scene) => scene },
  map: {
    offers(traveller) {
      const firstRow = traveller.descent.map.filter(({ row }) => row === 0).map(({ id }) => id);
      return (nodeHere(traveller)?.next ?? firstRow).map((id) => offer(id));
    },
    take(traveller, _, id) {
      const { descent, events } = traveller;
      for (const node of descent.map.filter((each) => each.id === id)) {
        descent.route.push({ act: descent.act, node: id, kind: node.kind });
        events.push({ type: 'nodeEntered', kind: node.kind });
        descent.scenes.unshift(sceneAt(traveller, node));
      }
    },
    view: (_, scene) => scene,
  },
  reward: {
    offers: (_, { prizes }) =>
      prizes.length === 0
        ? [offer('continue')]
        : [...prizes.map((prize, place) => offer(`take-${place}`, [prize])), forMoney],
    view: (_, { kind, from, won, spoils }) => ({ kind, from, won, spoils }),
  },
  room: {
    offers(traveller, { prize }) {
      const held = prizesHeld(traveller).filter(({ kind }) => kind === prize.kind);
      const swaps = new Map(
        held.map((old) => [old.id, offer(`drop-${old.id}`, [{ kind: 'lose', prize: old }, prize])]),
      );
      return [...swaps.values(), forMoney];
    },
    view: (_, scene) => scene,
  },
  camp: {
    offers(traveller) {
      const { descent, kit } = traveller;
      const repair = Math.min(
        descent.maxHull - descent.hull,
        Math.round(descent.maxHull * DESCENT.camp.repair),
      );
      const calm = Math.min(kit.madness - TRACK.firstSlot, DESCENT.camp.calm);
      return [
        offer(
          'repair',
          [{ kind: 'hull', amount: repair }],
          repair > 0 ? null : message('refusal.nothingToRepair'),
        ),
        offer(
          'calm',
          [{ kind: 'madness', amount: 0 - calm }],
          calm > 0 ? null : message('refusal.mindClear'),
        ),
        ...(['socket', 'recut'] as const).map((kind) =>
          offer(kind, [{ kind }], refuseWork(traveller, { kind })),
        ),
        offer('leave'),
      ];
    },
    view: (_, scene) => scene,
  },
  power: {
    offers: (traveller) => powerChoices(traveller, PLAYER).map((id) => offer(id)),
    take: (traveller, _, id) => gainPower(traveller, id as PowerId),
    view: ({ kit }, { kind }) => ({
      kind,
      ...(SWIRLS[kit.swirlsPaid] ?? { slot: kit.madness, greenDie: false }),
    }),
  },
};
