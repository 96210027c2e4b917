import type { ItemId } from '@shared/content/items';
import { TRACK } from '@shared/content/madness';
import { message, type Message, type Objection } from '@shared/messages/message';
import { calm, raiseShield, repair } from '../model/condition';
import { actorOf, kitOf, type Actor, type Run } from '../model/play';
import { isIn } from '../model/ruleset';
import { changeStock, stockOf } from '../model/seat';
import { canChooseTint, refuseUnlessAiming } from './firing';
import { safestGround } from './teleport';

type ItemRule =
  /** It is never used by hand, and this says why. */
  | { automatic: Message }
  /** `refuse` says why it would be wasted now. */
  | { refuse?: (actor: Actor, amount: number) => Objection; apply: (actor: Actor, amount: number) => void };

const SHIELD: ItemRule = {
  refuse: ({ tank }, amount) => (tank.shield >= amount ? message('refusal.shieldStrong') : null),
  apply: raiseShield,
};

const RULES: Record<ItemId, ItemRule> = {
  shield: SHIELD,
  'heavy-shield': SHIELD,
  parachute: { automatic: message('refusal.opensItself') },
  'repair-kit': {
    refuse: ({ tank }) => (tank.health === tank.maxHealth ? message('refusal.nothingToRepair') : null),
    apply: (actor, amount) => repair(actor, amount, 'repair-kit'),
  },
  fuel: {
    apply({ tank }, amount) {
      tank.fuel += amount;
    },
  },
  teleport: {
    refuse: (actor) => (safestGround(actor) ? null : message('refusal.nowhereToJump')),
    apply(actor) {
      const { tank, tankId, events } = actor;
      const from = { x: tank.x, y: tank.y };
      const to = safestGround(actor) ?? from;
      Object.assign(tank, to);
      events.push({ type: 'teleported', tank: tankId, from, to });
    },
  },
  'tint-switch': {
    refuse: (actor) => (canChooseTint(actor) ? message('refusal.tintFree') : null),
    apply({ bout }) {
      bout.turn.tintSwitched = true;
    },
  },
  sedative: {
    refuse({ kit, bout }) {
      if (bout.sedated) return message('refusal.oneDose');
      return kit.madness === TRACK.firstSlot ? message('refusal.mindClear') : null;
    },
    apply(actor, amount) {
      actor.bout.sedated = true;
      actor.kit.nerve = 0;
      calm(actor, amount, 'sedative');
    },
  },
};

export function refuseItem(run: Run, item: ItemId): Objection {
  const { rules, state } = run;
  if (!isIn(rules.items, item)) return message('refusal.unknown');
  if (stockOf(kitOf(state, state.focus), item) === 0)
    return message('refusal.noItem', { item: message(`items.${item}.name`) });
  const rule = RULES[item];
  if ('automatic' in rule) return rule.automatic;
  const outOfTurn = refuseUnlessAiming(run);
  if (outOfTurn) return outOfTurn;
  const actor = actorOf(run, state.focus);
  return (
    rule.refuse?.(actor, rules.items[item].amount) ??
    (actor.bout.turn.itemUsed ? message('refusal.oneItem') : null)
  );
}

export function spendItem(run: Run, item: ItemId): Objection {
  const objection = refuseItem(run, item);
  if (objection) return objection;
  const actor = actorOf(run, run.state.focus);
  const rule = RULES[item];
  actor.bout.turn.itemUsed = true;
  changeStock(actor.kit, item, -1);
  run.events.push({ type: 'itemUsed', seat: actor.seat, item });
  if ('apply' in rule) rule.apply(actor, run.rules.items[item].amount);
  return null;
}
