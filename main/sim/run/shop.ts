import type { WareId } from '@shared/commands';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { isUnlimited, WEAPON_IDS, WEAPONS, type WeaponId } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import type { Refusal } from '@shared/view';
import type { PhaseOf, RunState } from '../state';
import { changeStock, twistsOf } from './context';

const isWeapon = (ware: WareId): ware is WeaponId => ware in WEAPONS;

const termsOf = (ware: WareId): { price: number; pack: number } =>
  isWeapon(ware) ? WEAPONS[ware] : { price: ITEMS[ware].price, pack: 1 };

export function waresOnSale(state: RunState): WareId[] {
  const weapons = twistsOf(state.setup).basicShotOnly
    ? []
    : WEAPON_IDS.filter((weapon) => !isUnlimited(weapon));
  return [...weapons, ...ITEM_IDS];
}

export const refusePrice = ({ player }: RunState, ware: WareId): Refusal =>
  player.money < termsOf(ware).price ? 'Not enough money.' : null;

/** Buys `packs`, or with a negative number takes them back. */
function trade({ player }: RunState, { basket }: PhaseOf<'shop'>, ware: WareId, packs: number): void {
  const { price, pack } = termsOf(ware);
  player.money -= price * packs;
  changeStock(player, ware, pack * packs);
  basket[ware] = (basket[ware] ?? 0) + packs;
}

export function buy(state: RunState, ware: WareId, events: GameEvent[]): Refusal {
  if (state.phase.kind !== 'shop') return 'The shop is closed.';
  const refusal = waresOnSale(state).includes(ware) ? refusePrice(state, ware) : 'That is not for sale.';
  if (refusal) return refusal;
  trade(state, state.phase, ware, 1);
  events.push({ type: 'bought', ware });
  return null;
}

export function undoBuy(state: RunState, ware: WareId, events: GameEvent[]): Refusal {
  if (state.phase.kind !== 'shop') return 'The shop is closed.';
  if (!state.phase.basket[ware]) return 'You have not bought that on this visit.';
  trade(state, state.phase, ware, -1);
  events.push({ type: 'refunded', ware });
  return null;
}
