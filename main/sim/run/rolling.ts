import { MOST_BLACK_DICE, NERVE } from '@shared/content/madness';
import type { GameEvent } from '@shared/events';
import type { Refusal } from '@shared/view';
import { rollDice, rollDie } from '../madness/dice';
import { greenDiceFor } from '../madness/track';
import type { RunState } from '../state';
import { rigLessonRoll } from '../training/lessons';
import { isTraining, playOf, twistsOf } from './context';
import { offerEnemyRoll } from './turns';

export const fewestBlackDice = ({ player, setup }: RunState): number =>
  Math.max(twistsOf(setup).fewestBlackDice, greenDiceFor(player.swirlsPaid) > 0 ? 0 : 1);

export const canReroll = ({ player }: RunState): boolean => player.nerve >= NERVE.rerollCost;

export function roll(state: RunState, black: number, events: GameEvent[]): Refusal {
  const { player, streams } = state;
  if (state.phase.kind !== 'roll')
    return state.phase.kind === 'aim' ? 'You have already rolled.' : 'It is not your turn.';
  const fewest = fewestBlackDice(state);
  if (black < fewest || black > MOST_BLACK_DICE)
    return `Roll at least ${fewest} black ${fewest === 1 ? 'die' : 'dice'}.`;

  const dice = [
    ...rollDice('black', black, streams.dice),
    ...rollDice('green', greenDiceFor(player.swirlsPaid), streams.dice),
  ];
  if (isTraining(state)) rigLessonRoll(playOf(state, events), dice);
  player.lastBlack = black;
  state.phase = { kind: 'aim', dice };
  events.push({ type: 'diceRolled', roller: 'player', dice: structuredClone(dice), rerolled: null });
  return null;
}

export function reroll(state: RunState, index: number, events: GameEvent[]): Refusal {
  const { phase } = state;
  if (phase.kind !== 'aim' && phase.kind !== 'enemyRoll') return 'There are no dice to reroll.';
  const die = phase.dice[index];
  if (!die) return 'There is no such die.';
  if (!canReroll(state)) return 'No Nerve left.';

  state.player.nerve -= NERVE.rerollCost;
  phase.dice[index] = rollDie(die.kind, state.streams.dice);
  const roller = phase.kind === 'aim' ? 'player' : 'enemy';
  events.push({ type: 'diceRolled', roller, dice: structuredClone(phase.dice), rerolled: index });
  if (roller === 'enemy') offerEnemyRoll(playOf(state, events), phase.dice);
  return null;
}
