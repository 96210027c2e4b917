// What is paid between rounds. Winning pays nothing, so that one good round does not buy the next.
import { PAY } from '@shared/content/versus';
import { kitOf, seatOf } from '../../model/play';
import type { RunState } from '../../model/state';
import { cardOf, noAllowance, optionsOf, seatIds } from './match';
import { membersOf, sideScore, sidesIn } from './standings';

const toTens = (amount: number): number => 10 * Math.round(amount / 10);

export function payAllowances(state: RunState): void {
  const { arms, rounds, interest } = optionsOf(state);
  const isShopAhead = arms === 'shop' && state.round < rounds;
  const best = Math.max(...sidesIn(state).map((side) => sideScore(state, side)));
  for (const seat of seatIds(state)) {
    const [kit, card, { team }] = [kitOf(state, seat), cardOf(state, seat), seatOf(state, seat)];
    const behind = (best - sideScore(state, team)) / membersOf(state, team).length;
    card.allowance = isShopAhead
      ? {
          wage: PAY.wage,
          grant: Math.min(PAY.mostGrant, toTens(behind * PAY.grantPerPoint)),
          interest: toTens((kit.money * interest) / 100),
        }
      : noAllowance();
    kit.money += card.allowance.wage + card.allowance.grant + card.allowance.interest;
  }
}
