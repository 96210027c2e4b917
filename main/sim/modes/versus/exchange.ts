// The steps of one exchange: turns, whispers, the volley, and sudden death.
import { SUDDEN_DEATH } from '@shared/content/versus';
import { hurt } from '../../artillery/damage';
import type { Step } from '../../model/battle';
import { isStanding, kitOf, pressureOf, seededStream, type Play } from '../../model/play';
import { changeStock } from '../../model/seat';
import type { RunState } from '../../model/state';
import { pick } from '../../random';
import { hasAmmunition } from '../../run/firing';
import { beginUnfiredShot } from '../../run/hazards';
import { weaponsToDeal } from './armoury';
import { offerRoot } from './fallen';
import { isDraft, matchOf, optionsOf } from './match';
import { windTimer } from './timer';

/** What every tank will take as this exchange ends. */
export const suddenDeathOf = (state: RunState): number =>
  Math.round((optionsOf(state).health * SUDDEN_DEATH.step * matchOf(state).overtime) / 100);

export function exchange(play: Play): Step[] {
  const { state, battle } = play;
  const { volley, cracks } = optionsOf(state);
  if (pressureOf(play) >= 1 && !isDraft(state)) matchOf(state).overtime++;
  const turns = battle.terms.order.map((seat): Step => ({ do: 'own', deed: 'turn', of: seat }));
  return [
    ...(volley ? ([{ do: 'hold' }, ...turns, { do: 'volley' }] satisfies Step[]) : turns),
    { do: 'mines' },
    { do: 'weather' },
    { do: 'own', deed: 'sudden-death' },
    cracks ? { do: 'growth' } : { do: 'own', deed: 'clock' },
  ];
}

function takeTurn(play: Play, seat: number): boolean {
  const { rules, state, battle } = play;
  const options = optionsOf(state);
  windTimer(state);
  if (!isStanding(battle, seat)) return offerRoot(play, seat);
  if (options.arms === 'random') {
    const stream = seededStream(state.setup, 'deal', state.round, battle.exchange, seat);
    changeStock(kitOf(state, seat), pick(stream, weaponsToDeal(rules, options)), 1);
  }
  if (hasAmmunition(play, seat)) {
    matchOf(state).turns++;
    battle.agenda.unshift({ do: 'turn', seat });
  }
  return false;
}

function strikeSuddenDeath(play: Play): boolean {
  const damage = suddenDeathOf(play.state);
  if (damage === 0) return false;
  play.events.push({ type: 'suddenDeath', damage });
  const strike = beginUnfiredShot(play);
  play.battle.bodies.forEach((_, id) => hurt(strike, id, damage, 'blast'));
  return true;
}

export function takeStep(play: Play, { deed, of = 0 }: Extract<Step, { do: 'own' }>): boolean {
  if (deed === 'turn') return takeTurn(play, of);
  if (deed === 'sudden-death') return strikeSuddenDeath(play);
  // With no cracks there is no growth to watch, but the pressure must still rise.
  play.battle.clockMs += play.rules.tuning.clock.exchangeMs;
  return false;
}
