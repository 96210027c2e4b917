import { DICE, DIE_FACES, DIE_KINDS, FACES, SUCCESS, type Die, type DieKind } from '@shared/content/madness';
import { EFFECTS, type PowerLevels } from '@shared/content/powers';
import { minBy, sum } from '@shared/math';
import { z } from 'zod';
import { pick, type Stream } from '../random';

export const diceSchema = z.array(z.object({ kind: z.enum(DIE_KINDS), face: z.enum(DIE_FACES) }));

export const rollDie = (kind: DieKind, stream: Stream): Die => ({ kind, face: pick(stream, DICE[kind]) });

export const rollDice = (kind: DieKind, count: number, stream: Stream): Die[] =>
  Array.from({ length: count }, () => rollDie(kind, stream));

export const countSymbols = (dice: readonly Die[], symbol: 'successes' | 'tentacles' | 'elders'): number =>
  sum(dice.map((die) => FACES[die.face][symbol]));

export interface RollWorth {
  successes: number;
  tentacles: number;
  elders: number;
  /** Tentacles that Dark Pact has made successes. */
  turned: number;
  force: number;
  radiusScale: number;
}

/** What the player's dice are worth, with `turnedSoFar` tentacles already turned this round. */
export function valueRoll(dice: readonly Die[], powers: PowerLevels, turnedSoFar: number): RollWorth {
  const pact = powers['dark-pact'];
  const elders = countSymbols(dice, 'elders');
  const shown = countSymbols(dice, 'tentacles');
  const turned = Math.min(shown, Math.max(0, EFFECTS.tentaclesTurned(pact) - turnedSoFar));
  const successes = countSymbols(dice, 'successes') + Math.min(elders, EFFECTS.eldersCounted(pact)) + turned;
  return {
    successes,
    tentacles: shown - turned,
    elders,
    turned,
    force: 1 + SUCCESS.damage * successes + EFFECTS.damageBonus(powers.gunnery),
    radiusScale: 1 + SUCCESS.radius * successes,
  };
}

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
