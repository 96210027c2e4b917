// What things are worth between fights, in points of hull.
import type { Boon, Prize } from '@shared/content/descent/boons';
import { RELICS, type RelicId } from '@shared/content/descent/relics';
import { ACT_IDS } from '@shared/content/descent/route';
import { DESCENT } from '@shared/content/descent/tuning';
import { TRACK } from '@shared/content/madness';
import type { DescentView, OfferView } from '@shared/descentView';
import { clamp, lerp, sum } from '@shared/math';
import type { RunView } from '@shared/view';
import type { Persona } from '../player/personas';
import { modsOwned, outfit, type Outfitter, type Rack } from './outfitting';
import { RELIC_WORTH } from './relicWorth';

export interface Wayfarer extends Outfitter {
  persona: Persona;
  view: RunView;
  descent: DescentView;
  /** The kind of prize that it never takes. */
  shuns: Prize['kind'] | null;
}

/** Slots that are left at the end are worth nothing, so it spends the track evenly along the road. */
const PACE = { first: 4, last: 18.5 };
/** The hull that doubling its damage would save, over a whole Descent. */
const DOUBLED_DAMAGE = 130;
const RELIC = { point: 5, kin: 3 };
const PLAIN = { dollar: 0.025, nerve: 2, item: 6, power: 22, recut: 11, scar: -12, ambush: 4, slot: 5 };
const SHUNNED = -1000;

/** From 0 at the top to 1 at the last boss. */
function progressOf({ act, path, map }: DescentView): number {
  const rows = 1 + (map.at(-1)?.row ?? 0);
  return ((act - 1) * rows + path.length) / (ACT_IDS.length * rows);
}

/** How many slots saner it is than it means to be by now. */
export const slackOf = ({ player }: RunView, descent: DescentView): number =>
  lerp(PACE.first, PACE.last, progressOf(descent)) - player.madness;

export function slotCost(view: RunView, descent: DescentView): number {
  const room = TRACK.deathSlot - view.player.madness;
  return clamp(PLAIN.slot - 1.2 * slackOf(view, descent), 1, 14) + 30 / (room * room);
}

/** What lasts is worth less as the road runs out. */
const lasting = ({ descent }: Wayfarer): number => 1.25 - progressOf(descent);

function rackGain(wayfarer: Wayfarer, rack: Rack, mods = modsOwned(wayfarer.descent)): number {
  const { descent } = wayfarer;
  const now = outfit(wayfarer, descent.rack, modsOwned(descent)).worth;
  return DOUBLED_DAMAGE * lasting(wayfarer) * (outfit(wayfarer, rack, mods).worth / now - 1);
}

export const socketGain = (wayfarer: Wayfarer, weapon: string): number =>
  rackGain(
    wayfarer,
    wayfarer.descent.rack.map((mount) =>
      mount.weapon === weapon && mount.sockets < DESCENT.mostSockets
        ? { ...mount, sockets: mount.sockets + 1 }
        : mount,
    ),
  );

function relicWorth(wayfarer: Wayfarer, id: RelicId): number {
  const { build } = RELICS[id];
  const kin = build
    ? wayfarer.descent.relics.filter((held) => held.id !== id && RELICS[held.id].build === build)
    : [];
  return lasting(wayfarer) * (RELIC.point * RELIC_WORTH[id] + RELIC.kin * kin.length);
}

function weaponGain(wayfarer: Wayfarer, prize: Prize & { kind: 'weapon' }, offer?: OfferView): number {
  if (!offer?.weapon) return RELIC.point;
  const { rack } = wayfarer.descent;
  const mount = { weapon: prize.id, sockets: 1, mods: [], ...offer.weapon };
  const dropped = offer.boons.flatMap((boon) => (boon.kind === 'lose' ? boon.prize.id : []));
  const kept: Rack = rack.filter(({ weapon }) => !dropped.includes(weapon));
  const racks =
    kept.length > DESCENT.rackSize
      ? kept.slice(1).map((_, place) => kept.with(place + 1, mount))
      : [[...kept, mount]];
  return Math.max(...racks.map((each) => rackGain(wayfarer, each)));
}

function prizeWorth(wayfarer: Wayfarer, prize: Prize, offer?: OfferView): number {
  const { descent, persona, rules, shuns } = wayfarer;
  if (prize.kind === shuns) return SHUNNED;
  if (prize.kind === 'relic') return relicWorth(wayfarer, prize.id);
  if (prize.kind === 'weapon') return weaponGain(wayfarer, prize, offer);
  if (prize.kind === 'mod') return rackGain(wayfarer, descent.rack, [...modsOwned(descent), prize.id].sort());
  const { does, amount } = rules.items[prize.id];
  if (persona.items !== 'all' && !persona.items.includes(does)) return 0;
  if (does === 'sedate') return amount * PLAIN.slot;
  return does === 'shield'
    ? 0.7 * amount
    : does === 'repair'
      ? Math.min(amount, DESCENT.healing)
      : PLAIN.item / 2;
}

function lossCost(wayfarer: Wayfarer, prize: Prize, offer?: OfferView): number {
  const { descent } = wayfarer;
  if (prize.kind === 'mod')
    return -rackGain(
      wayfarer,
      descent.rack,
      modsOwned(descent).filter((mod) => mod !== prize.id),
    );
  if (prize.kind !== 'weapon') return prizeWorth({ ...wayfarer, shuns: null }, prize);
  // The weapon that takes its place has counted it.
  if (offer?.weapon) return 0;
  return (
    PLAIN.item -
    rackGain(
      wayfarer,
      descent.rack.filter(({ weapon }) => weapon !== prize.id),
    )
  );
}

/** The last points of hull are the dearest. */
function hullWorth({ hull, maxHull }: DescentView, amount: number): number {
  const change = clamp(amount, -hull, maxHull - hull);
  return change * lerp(2, 0.5, clamp((hull + change / 2) / DESCENT.hull, 0, 1));
}

function boonWorth(wayfarer: Wayfarer, boon: Boon, offer?: OfferView): number {
  const { view, descent } = wayfarer;
  switch (boon.kind) {
    case 'money':
      return boon.amount * PLAIN.dollar * lasting(wayfarer);
    case 'hull':
      return hullWorth(descent, boon.amount);
    case 'maxHull':
      return 1.2 * boon.amount;
    case 'madness':
      return -boon.amount * slotCost(view, descent);
    case 'nerve':
      return boon.amount * PLAIN.nerve;
    case 'socket':
      return Math.max(...descent.rack.map(({ weapon }) => socketGain(wayfarer, weapon)));
    case 'power':
    case 'recut':
    case 'scar':
      return PLAIN[boon.kind] * lasting(wayfarer);
    case 'ambush':
      return PLAIN.ambush + hullWorth(descent, -15) + 15;
    case 'lose':
      return -lossCost(wayfarer, boon.prize, offer);
    default:
      return prizeWorth(wayfarer, boon, offer);
  }
}

export const boonsWorth = (wayfarer: Wayfarer, boons: readonly Boon[], offer?: OfferView): number =>
  sum(boons.map((boon) => boonWorth(wayfarer, boon, offer)));

export const offerWorth = (wayfarer: Wayfarer, offer: OfferView): number =>
  (offer.fatal ? SHUNNED : 0) +
  boonsWorth(wayfarer, [...offer.boons, { kind: 'money', amount: -offer.price }], offer);
