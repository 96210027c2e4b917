// What is held, and what is drawn to be offered.
import type { Boon, Gift, Prize } from '@shared/content/descent/boons';
import { RELICS, type Rarity, type RelicId } from '@shared/content/descent/relics';
import { DESCENT, RACK_WEAPONS, SAPPERS_TOOLS } from '@shared/content/descent/tuning';
import { ITEM_IDS } from '@shared/content/items';
import { mountOf } from '../../model/rig';
import { itemsOnSale, weaponsOnSale } from '../../model/ruleset';
import { stockOf } from '../../model/seat';
import { drawWeighted, type Stream } from '../../random';
import { raisablePowers } from '../../run/levelUp';
import { modsHeld } from '../../run/refit';
import { PLAYER } from '../duel';
import type { Traveller } from './traveller';

export type Source = Prize['kind'] | Rarity;

const isSame = (a: Prize, b: Prize): boolean => a.kind === b.kind && a.id === b.id;

/** The Basic Shot is no prize. An item is listed once for each on the belt. */
export const prizesHeld = ({ descent, kit, rig }: Traveller): Prize[] => [
  ...rig.rack.slice(1).map(({ weapon: id }): Prize => ({ kind: 'weapon', id })),
  ...modsHeld(rig).map((id): Prize => ({ kind: 'mod', id })),
  ...ITEM_IDS.flatMap((id) => Array<Prize>(stockOf(kit, id)).fill({ kind: 'item', id })),
  ...descent.relics.map((id): Prize => ({ kind: 'relic', id })),
];

const ROOM: Partial<Record<Prize['kind'], number>> = { weapon: DESCENT.rackSize, item: DESCENT.beltSize };

/** Only items are held twice. */
export const isDuplicate = (traveller: Traveller, prize: Prize): boolean =>
  prize.kind !== 'item' && prizesHeld(traveller).some((held) => isSame(held, prize));

export const hasRoomFor = (traveller: Traveller, { kind }: Prize): boolean =>
  prizesHeld(traveller).filter((held) => held.kind === kind).length < (ROOM[kind] ?? Infinity);

function relicWeight({ descent, kit }: Traveller, id: RelicId): number {
  const { rarity, build } = RELICS[id];
  const kin = build ? descent.relics.filter((held) => RELICS[held].build === build).length : 0;
  const hasTool = build === 'sapper' && SAPPERS_TOOLS.some((weapon) => mountOf(kit, weapon));
  return DESCENT.rarities[rarity] * (1 + DESCENT.leaning * (kin + Number(hasTool)));
}

function poolOf({ rules, setup, descent, kit, rig }: Traveller, source: Source): Prize[] {
  const { mods, relics } = rules.pools;
  if (source === 'item') return itemsOnSale(rules).map((id) => ({ kind: 'item', id }));
  if (source === 'weapon')
    return weaponsOnSale(rules)
      .filter((id) => (RACK_WEAPONS[id]?.act ?? Infinity) <= descent.act && !mountOf(kit, id))
      .map((id) => ({ kind: 'weapon', id }));
  const gone = [...setup.locked, ...modsHeld(rig), ...descent.relics];
  if (source === 'mod') return mods.filter((id) => !gone.includes(id)).map((id) => ({ kind: 'mod', id }));
  const suits = (rarity: Rarity): boolean => (source === 'relic' ? rarity !== 'boss' : rarity === source);
  return relics
    .filter((id) => suits(RELICS[id].rarity) && !gone.includes(id))
    .map((id) => ({
      kind: 'relic',
      id,
    }));
}

/** All different, and but for items, none that is held. Fewer once the pool runs dry. */
export const drawPrizes = (traveller: Traveller, source: Source, count: number, stream: Stream): Prize[] =>
  drawWeighted(stream, poolOf(traveller, source), count, (prize) =>
    prize.kind === 'relic' ? relicWeight(traveller, prize.id) : 1,
  );

/** A boss relic is never given up, or its price could be shed. Nor is one that has already given all it has. */
export const canPartWith = (prize: Prize): boolean =>
  prize.kind !== 'relic' || (RELICS[prize.id].rarity !== 'boss' && !RELICS[prize.id].gives);

/** Null if it takes a kind of thing that is not held. Where a pool has run dry, money stands in. */
export function nameGift(traveller: Traveller, gift: Gift, stream: Stream): Boon | null {
  if (gift.kind === 'forfeit') {
    const held = prizesHeld(traveller).filter((prize) => prize.kind === gift.of && canPartWith(prize));
    const [prize] = drawWeighted(stream, held, 1);
    return prize ? { kind: 'lose', prize } : null;
  }
  if (gift.kind !== 'draw') return gift;
  const [drawn] =
    gift.of === 'power'
      ? drawWeighted(stream, raisablePowers(traveller, PLAYER), 1).map((id): Boon => ({ kind: 'power', id }))
      : drawPrizes(traveller, gift.of, 1, stream);
  return drawn ?? { kind: 'money', amount: DESCENT.pay.fight };
}

export const nameGifts = (traveller: Traveller, gifts: readonly Gift[], stream: Stream): Boon[] =>
  gifts.flatMap((gift) => nameGift(traveller, gift, stream) ?? []);
