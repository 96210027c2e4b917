import { SWIRLS } from '@shared/content/madness';
import { MAX_POWER_LEVEL, type PowerId } from '@shared/content/powers';
import { message, type Objection } from '@shared/messages/message';
import { ask, grant, levelOf } from '../model/effect';
import { kitOf, seatOf, waitFor, type Actor, type Ruled, type Run } from '../model/play';

export const raisablePowers = ({ rules, state }: Ruled, seat: number): PowerId[] =>
  [rules.commanders[kitOf(state, seat).commander].special, ...rules.pools.powers].filter(
    (power) => levelOf(seatOf(state, seat), power) < MAX_POWER_LEVEL,
  );

export const powerChoices = (run: Ruled, seat: number): PowerId[] =>
  ask(run, seat, 'powers', raisablePowers(run, seat));

/** Offers a swirl that is owed, and says whether there was one. Another may be owed after it. */
export function offerLevelUp(actor: Actor): boolean {
  const { state, battle, seat, kit, events } = actor;
  const owed = kit.swirlsPaid < kit.swirlsReached ? SWIRLS[kit.swirlsPaid] : undefined;
  if (!owed || !ask(actor, seat, 'levelsUp', true)) return false;
  battle.agenda.unshift({ do: 'levelUp', seat });
  waitFor(state, { kind: 'levelUp', seat });
  events.push({ type: 'levelUpOffered', seat, slot: owed.slot });
  return true;
}

export function refusePower(run: Ruled, power: PowerId): Objection {
  const { phase } = run.state;
  if (phase.kind !== 'levelUp') return message('refusal.noLevelUp');
  return powerChoices(run, phase.seat).includes(power) ? null : message('refusal.cannotRaise');
}

export function gainPower({ rules, state, events }: Run, power: PowerId): void {
  const seat = state.focus;
  const greenDie = SWIRLS[kitOf(state, seat).swirlsPaid++]?.greenDie ?? false;
  const { level } = grant(rules, seatOf(state, seat), power);
  events.push({ type: 'powerGained', seat, power, level, greenDie });
}
