import { DICE, DIE_FACES, DIE_KINDS, FACES, type Die, type DieKind } from '@shared/content/madness';
import { minBy, sum } from '@shared/math';
import { z } from 'zod';
import { pick, type Stream } from '../random';

export const diceSchema = z.array(z.object({ kind: z.enum(DIE_KINDS), face: z.enum(DIE_FACES) }));

/** A die before it is thrown. */
export interface HeldDie {
  kind: DieKind;
  faces: readonly Die['face'][];
}

export const throwDie = ({ kind, faces }: HeldDie, stream: Stream): Die => ({
  kind,
  face: pick(stream, faces),
});

export const rollDice = (kind: DieKind, count: number, stream: Stream): Die[] =>
  Array.from({ length: count }, () => throwDie({ kind, faces: DICE[kind] }, stream));

export const countSymbols = (dice: readonly Die[], symbol: keyof Symbols): number =>
  sum(dice.map((die) => FACES[die.face][symbol]));

/** What dice show, or after effects what they count as. */
export interface Symbols {
  successes: number;
  tentacles: number;
  elders: number;
}

export const symbolsOf = (dice: readonly Die[]): Symbols => ({
  successes: countSymbols(dice, 'successes'),
  tentacles: countSymbols(dice, 'tentacles'),
  elders: countSymbols(dice, 'elders'),
});

/** The faces worth rerolling, worst first. */
const REGRETS: Record<'player' | 'enemy', Die['face'][]> = {
  player: ['tentacle', 'success-tentacle', 'blank', 'elder'],
  enemy: ['tentacle', 'success-tentacle'],
};

export function worstDie(dice: readonly Die[], roller: 'player' | 'enemy'): number | null {
  const regrets = REGRETS[roller];
  // Between like faces, a green die is the safer one to throw again.
  const rank = (die: Die): number => regrets.indexOf(die.face) - (die.kind === 'green' ? 0.5 : 0);
  const worst = minBy(
    dice.filter((die) => regrets.includes(die.face)),
    rank,
  );
  return worst ? dice.indexOf(worst) : null;
}
