// Whatever a mode offers as one of several: a fork, a draft, a reward.
import type { WareId } from '@shared/commands';
import { message, type Objection } from '@shared/messages/message';
import { grant } from '../model/effect';
import { kitOf, modeOf, seatOf, type Run } from '../model/play';
import { changeStock } from '../model/seat';
import type { Option } from '../model/state';
import { refusePrice } from './shop';
import { moveOn } from './stops';

export const refuseOption = (run: Run, seat: number, { id, price }: Option): Objection =>
  modeOf(run).refuse?.(run, id) ?? refusePrice(kitOf(run.state, seat), price);

export function choose(run: Run, id: string): Objection {
  const { rules, state, events } = run;
  const { phase } = state;
  const option = phase.kind === 'choice' && phase.options.find((each) => each.id === id);
  if (!option) return message('refusal.notOnOffer');
  const kit = kitOf(state, phase.seat);
  const objection = refuseOption(run, phase.seat, option);
  if (objection) return objection;

  kit.money -= option.price;
  for (const [ware, amount] of Object.entries(option.stock)) changeStock(kit, ware as WareId, amount);
  for (const effect of option.effects) grant(rules, seatOf(state, phase.seat), effect);
  events.push({ type: 'chose', seat: phase.seat, topic: phase.topic, option: id });
  moveOn(run, { kind: 'choice', option: id });
  return null;
}
