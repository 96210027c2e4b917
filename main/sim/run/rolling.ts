import { DICE, DIE_KINDS, MOST_BLACK_DICE } from '@shared/content/madness';
import { message, type Objection } from '@shared/messages/message';
import { symbolsOf, throwDie, type HeldDie } from '../madness/dice';
import { greenDiceFor } from '../madness/track';
import { ask, raise, type RollWorth } from '../model/effect';
import { actorOf, kitOf, type Ruled, type Run } from '../model/play';
import { heldAs, heldDice } from '../model/rig';
import { valueRoll } from '../model/worth';
import { proceed } from './agenda';
import { canReroll, offerDread } from './dread';

export const fewestBlackDice = (run: Ruled, seat: number): number =>
  ask(run, seat, 'fewestBlackDice', greenDiceFor(kitOf(run.state, seat).swirlsPaid) > 0 ? 0 : 1);

export const mostBlackDice = (run: Ruled, seat: number): number =>
  ask(run, seat, 'mostBlackDice', MOST_BLACK_DICE);

/** What is thrown with so many black dice. */
export function handOf(run: Ruled, seat: number, black: number): HeldDie[] {
  const kit = kitOf(run.state, seat);
  const hand = ask(run, seat, 'hand', { black, green: greenDiceFor(kit.swirlsPaid) });
  return DIE_KINDS.flatMap((kind) => heldDice(kit, kind, hand[kind]));
}

/** Of the dice on the table; before the roll, of none. */
export function currentRoll(run: Ruled): RollWorth {
  const { phase, focus } = run.state;
  return valueRoll(run, focus, symbolsOf(phase.kind === 'aim' ? phase.dice : []));
}

export function roll(run: Run, black: number): Objection {
  const { state, events } = run;
  if (state.phase.kind !== 'roll')
    return message(state.phase.kind === 'aim' ? 'refusal.alreadyRolled' : 'refusal.notYourTurn');
  const { seat } = state.phase;
  const fewest = fewestBlackDice(run, seat);
  if (black < fewest || black > mostBlackDice(run, seat))
    return black < fewest ? message('refusal.tooFewDice', { fewest }) : message('refusal.noSuchDie');

  const kit = kitOf(state, seat);
  const dice = ask(
    run,
    seat,
    'dice',
    handOf(run, seat, black).map((die) => throwDie(die, state.streams.dice)),
  );
  kit.lastBlack = black;
  state.phase = { kind: 'aim', seat, dice };
  events.push({ type: 'diceRolled', seat, roller: 'player', dice: structuredClone(dice), rerolled: null });
  return null;
}

export function reroll(run: Run, index: number): Objection {
  const { rules, state, events } = run;
  const { phase } = state;
  if (phase.kind !== 'aim' && phase.kind !== 'enemyRoll') return message('refusal.noDice');
  const { seat, dice } = phase;
  const actor = actorOf(run, seat);
  const die = dice[index];
  if (!die) return message('refusal.noSuchDie');
  if (!canReroll(actor)) return message('refusal.noNerve');

  actor.kit.nerve -= rules.tuning.nerve.rerollCost;
  const roller = phase.kind === 'aim' ? 'player' : 'enemy';
  const held = roller === 'player' ? heldAs(actor.kit, dice, index) : { ...die, faces: DICE[die.kind] };
  const thrown = (dice[index] = throwDie(held, state.streams.dice));
  events.push({ type: 'diceRolled', seat, roller, dice: structuredClone(dice), rerolled: index });
  if (roller === 'player') raise(actor, 'rerolled', thrown);
  else if (!offerDread(actor, dice)) proceed(actor);
  return null;
}
