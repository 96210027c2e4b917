import type { WareId } from '@shared/commands';
import { message, type Objection } from '@shared/messages/message';
import { ask } from '../model/effect';
import { kitOf, type Ruled, type Run } from '../model/play';
import { isIn, type Ruleset } from '../model/ruleset';
import { addTo, changeStock, type Kit } from '../model/seat';
import type { PhaseOf } from '../model/state';

export const packOf = (rules: Ruleset, ware: WareId): { price: number; pack: number } =>
  isIn(rules.weapons, ware) ? rules.weapons[ware] : { price: rules.items[ware].price, pack: 1 };

export const waresOnSale = (run: Ruled, seat: number): readonly WareId[] =>
  ask(run, seat, 'wares', run.rules.pools.wares);

export const refusePrice = (kit: Kit, price: number): Objection =>
  kit.money < price ? message('refusal.tooDear') : null;

/** Buys `packs`, or with a negative number takes them back. */
function trade(
  { rules, state }: Ruled,
  { seat, basket }: PhaseOf<'shop'>,
  ware: WareId,
  packs: number,
): void {
  const kit = kitOf(state, seat);
  const { price, pack } = packOf(rules, ware);
  kit.money -= price * packs;
  changeStock(kit, ware, pack * packs);
  addTo(basket, ware, packs);
  addTo(kit.ledger.bought, ware, packs);
}

export function buy(run: Run, ware: WareId): Objection {
  const { rules, state, events } = run;
  const { phase } = state;
  if (phase.kind !== 'shop') return message('refusal.shopClosed');
  if (!waresOnSale(run, phase.seat).includes(ware)) return message('refusal.notForSale');
  const objection = refusePrice(kitOf(state, phase.seat), packOf(rules, ware).price);
  if (objection) return objection;
  trade(run, phase, ware, 1);
  events.push({ type: 'bought', seat: phase.seat, ware });
  return null;
}

export function undoBuy(run: Run, ware: WareId): Objection {
  const { phase } = run.state;
  if (phase.kind !== 'shop') return message('refusal.shopClosed');
  if (!isIn(phase.basket, ware) || phase.basket[ware] === 0) return message('refusal.notBought');
  trade(run, phase, ware, -1);
  run.events.push({ type: 'refunded', seat: phase.seat, ware });
  return null;
}
