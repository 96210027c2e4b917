// What a newcomer might buy for the next round. These are rules of thumb, since they are asked for every view of a shop.
import type { WareId } from '@shared/commands';
import { FIELD_HEIGHT } from '@shared/content/field';
import { ITEM_IDS, type Item } from '@shared/content/items';
import { TRACK } from '@shared/content/madness';
import { isNuclear, WEAPON_IDS, type Weapon } from '@shared/content/weapons';
import { maxBy, minBy, sum, type Point } from '@shared/math';
import { message, type Message } from '@shared/messages/message';
import { PREVIEW_STRIDE, type Preview } from '@shared/view';
import { kitOf, modeOf, seatOf, type Ruled } from '../model/play';
import { stockOf } from '../model/seat';
import type { PhaseOf } from '../model/state';
import { packOf, waresOnSale } from '../run/shop';

const MOST_SUGGESTIONS = 3;
const STRONG_WIND = 5;
const DEEP_MADNESS = 14;
const LAST_NOVICE_ROUND = 2;
/** How far ground must rise to count, and how far to either side of a tank a hollow's rim is sought. */
const RELIEF = { ridge: 120, hollow: 35, rim: 110, perch: 380 };

interface Advice {
  ware: WareId;
  reason: Message;
}

/** What is on sale, and within what is left to spend. */
interface Market {
  weapons: (Weapon & { ware: WareId })[];
  items: (Item & { ware: WareId })[];
}
type Adviser = (market: Market) => Advice | undefined;

const advise = (found: { ware: WareId } | undefined, reason: Message): Advice | undefined =>
  found && { ware: found.ware, reason };

const cheapestWeapon =
  (suits: (weapon: Weapon) => boolean, reason: Message): Adviser =>
  ({ weapons }) =>
    advise(
      minBy(weapons.filter(suits), ({ price }) => price),
      reason,
    );

/** It flies as the free shot does, and has no catch. */
const isPlain = ({ flight, ground, payload, windage, curse, scaling }: Weapon): boolean =>
  flight.kind === 'arc' &&
  windage === 1 &&
  ground.kind === 'burst' &&
  payload.kind === 'blast' &&
  curse === 0 &&
  !scaling;

/** The best value, or for one who is rich enough to have half the money over, the most damage. */
const firepower =
  (sidearm: Weapon, money: number): Adviser =>
  ({ weapons }) => {
    const better = weapons.filter((weapon) => isPlain(weapon) && weapon.damage > sidearm.damage);
    const hardest = maxBy(
      better.filter(({ price }) => price <= money / 2),
      ({ damage }) => damage,
    );
    if (hardest && isNuclear(hardest)) return advise(hardest, message('suggestions.force'));
    const thriftiest = maxBy(better, ({ damage, pack, price }) => ((damage - sidearm.damage) * pack) / price);
    return (
      thriftiest &&
      advise(thriftiest, message('suggestions.value', { more: thriftiest.damage / sidearm.damage - 1 }))
    );
  };

const armour =
  (facesNukes: boolean): Adviser =>
  ({ items }) => {
    const shields = items.filter(({ does }) => does === 'shield');
    if (facesNukes)
      return advise(
        maxBy(shields, ({ amount }) => amount),
        message('suggestions.nuclear'),
      );
    const light = minBy(shields, ({ price }) => price);
    return light && advise(light, message('suggestions.guard', { amount: light.amount }));
  };

const sedation =
  (madness: number): Adviser =>
  ({ items }) =>
    advise(
      items.find(({ does }) => does === 'sedate'),
      message('suggestions.madness', { madness, most: TRACK.lastSlot }),
    );

/** The one thing about the field that most calls for a weapon of its own. */
function forField({ surface, wind }: Preview, own: Point, foe: Point): Adviser | false {
  const column = (x: number): number => Math.max(0, Math.round(x / PREVIEW_STRIDE));
  const topBetween = (a: number, b: number): number =>
    Math.min(...surface.slice(column(Math.min(a, b)), column(Math.max(a, b)) + 1));
  const isInHollow = [-RELIEF.rim, RELIEF.rim].every(
    (way) => foe.y - topBetween(foe.x, foe.x + way) >= RELIEF.hollow,
  );

  if (isInHollow)
    return cheapestWeapon(({ ground }) => ground.kind === 'roll', message('suggestions.hollow'));
  if (Math.abs(wind) >= STRONG_WIND)
    return cheapestWeapon(
      ({ windage }) => windage === 0,
      message('suggestions.wind', { wind: Math.abs(wind) }),
    );
  if (Math.min(own.y, foe.y) - topBetween(own.x, foe.x) >= RELIEF.ridge)
    return cheapestWeapon(({ flight }) => flight.kind === 'beam', message('suggestions.ridge'));
  return (
    FIELD_HEIGHT - foe.y >= RELIEF.perch &&
    cheapestWeapon(({ payload }) => payload.kind === 'shaft', message('suggestions.height'))
  );
}

/** Most pressing first. */
function advisersFor(run: Ruled, { seat, preview }: PhaseOf<'shop'>, money: number): Adviser[] {
  const { rules, state } = run;
  const { madness } = kitOf(state, seat);
  const { team } = seatOf(state, seat);
  const own = preview?.tanks.find((tank) => tank.team === team);
  // In a crowd there is no one enemy to give advice about.
  const foe = preview?.tanks.length === 2 && preview.tanks.find((tank) => tank.team !== team);
  const { enemyWeapons } = modeOf(run).brief(run, state.round);
  return [
    madness >= DEEP_MADNESS && sedation(madness),
    firepower(rules.weapons[rules.sidearm], money),
    preview && own && foe && forField(preview, own, foe),
    armour(enemyWeapons.some((id) => isNuclear(rules.weapons[id]))),
    state.round <= LAST_NOVICE_ROUND &&
      cheapestWeapon(({ use }) => use === 'range', message('suggestions.ranging')),
  ].filter((adviser) => typeof adviser === 'function');
}

/** All of them can be afforded together. They go by how the shop was entered, so buying does not change them. */
export function suggestWares(run: Ruled, phase: PhaseOf<'shop'>): Advice[] {
  const { rules, state } = run;
  const kit = kitOf(state, phase.seat);
  const onSale = waresOnSale(run, phase.seat);
  const isOnSale = (ware: WareId): boolean => onSale.includes(ware);
  const bought = (ware: WareId): number => phase.basket[ware] ?? 0;
  let money = kit.money + sum(onSale.map((ware) => bought(ware) * packOf(rules, ware).price));

  const given: Advice[] = [];
  const weapons = WEAPON_IDS.filter(isOnSale).map((ware) => ({ ware, ...rules.weapons[ware] }));
  const items = ITEM_IDS.filter(isOnSale).map((ware) => ({ ware, ...rules.items[ware] }));
  const isOpen = ({ ware, price }: { ware: WareId; price: number }): boolean =>
    price <= money && given.every((each) => each.ware !== ware);
  for (const adviser of advisersFor(run, phase, money)) {
    const advice = adviser({ weapons: weapons.filter(isOpen), items: items.filter(isOpen) });
    if (!advice) continue;
    const { price, pack } = packOf(rules, advice.ware);
    const isStocked = stockOf(kit, advice.ware) - bought(advice.ware) * pack >= pack;
    if (isStocked) continue;
    given.push(advice);
    money -= price;
  }
  return given.slice(0, MOST_SUGGESTIONS);
}
