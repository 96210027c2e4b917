import type { Item, ItemId } from '@shared/content/items';
import { message, type Objection } from '@shared/messages/message';
import { actorOf, kitOf, type Run } from '../../model/play';
import { isIn } from '../../model/ruleset';
import { addTo, changeStock, stockOf } from '../../model/seat';
import { refuseUnlessAiming } from '../firing';
import { ITEM_RULES } from './rules';

export function refuseItem(run: Run, item: ItemId): Objection {
  const { rules, state } = run;
  if (!isIn(rules.items, item)) return message('refusal.unknown');
  if (stockOf(kitOf(state, state.focus), item) === 0)
    return message('refusal.noItem', { item: message(`items.${item}.name`) });
  const rule = ITEM_RULES[run.rules.items[item].does];
  if ('automatic' in rule) return rule.automatic;
  const outOfTurn = refuseUnlessAiming(run);
  if (outOfTurn) return outOfTurn;
  const actor = actorOf(run, state.focus);
  return (
    rule.refuse?.(actor, rules.items[item].amount) ??
    (actor.bout.turn.itemUsed ? message('refusal.oneItem') : null)
  );
}

/** A repair is cut short by what may still be mended in the fight. */
export const amountWithin = ({ does, amount }: Item, healing = Infinity): number =>
  does === 'repair' ? Math.min(amount, healing) : amount;

export const amountOf = (run: Run, item: ItemId): number =>
  amountWithin(
    run.rules.items[item],
    run.state.battle ? actorOf(run, run.state.focus).tank.healing : undefined,
  );

export function spendItem(run: Run, item: ItemId): Objection {
  const objection = refuseItem(run, item);
  if (objection) return objection;
  const actor = actorOf(run, run.state.focus);
  const rule = ITEM_RULES[run.rules.items[item].does];
  actor.bout.turn.itemUsed = true;
  changeStock(actor.kit, item, -1);
  addTo(actor.kit.ledger.used, item, 1);
  run.events.push({ type: 'itemUsed', seat: actor.seat, item });
  if ('apply' in rule) rule.apply(actor, run.rules.items[item].amount, item);
  return null;
}
