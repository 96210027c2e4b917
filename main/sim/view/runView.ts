import { MOST_BLACK_DICE, SWIRLS, type Die } from '@shared/content/madness';
import type { PhaseView, RollView, RunView } from '@shared/view';
import { countSymbols, worstDie, type RollWorth } from '../madness/dice';
import { playOf, stockOf } from '../run/context';
import { canChooseTint, currentRoll } from '../run/firing';
import { powerChoices } from '../run/levelUp';
import { canReroll, fewestBlackDice } from '../run/rolling';
import { briefRound } from '../run/round';
import { refusePrice, waresOnSale } from '../run/shop';
import type { RunState } from '../state';
import { battleView } from './battleView';
import { forecast, playerView } from './playerView';

function rollView(
  state: RunState,
  dice: readonly Die[],
  roller: 'player' | 'enemy',
  worth: Omit<RollWorth, 'turned'>,
): RollView {
  const { successes, tentacles, elders, force, radiusScale } = worth;
  return {
    dice: dice.map((die) => ({ ...die })),
    successes,
    tentacles,
    elders,
    force,
    radiusScale,
    canReroll: canReroll(state),
    worstDie: worstDie(dice, roller),
  };
}

function phaseView(state: RunState): PhaseView {
  const { phase, player } = state;
  switch (phase.kind) {
    case 'shop':
      return {
        kind: 'shop',
        offers: waresOnSale(state).map((ware) => ({
          ware,
          owned: stockOf(player, ware),
          bought: phase.basket[ware] ?? 0,
          refusal: refusePrice(state, ware),
        })),
      };
    case 'roll':
      return {
        kind: 'roll',
        fewestBlack: fewestBlackDice(state),
        mostBlack: MOST_BLACK_DICE,
        lastBlack: player.lastBlack,
      };
    case 'aim':
      return {
        kind: 'aim',
        roll: rollView(state, phase.dice, 'player', currentRoll(state)),
        canChooseTint: canChooseTint(state),
      };
    case 'shot':
      return { kind: 'shot', owner: phase.shot.owner };
    case 'enemyRoll': {
      const tentacles = countSymbols(phase.dice, 'tentacles');
      const roll = rollView(state, phase.dice, 'enemy', {
        successes: 0,
        tentacles,
        elders: 0,
        force: 1,
        radiusScale: 1,
      });
      return { kind: 'enemyRoll', roll, forecast: forecast(player.madness, tentacles) };
    }
    case 'levelUp': {
      const swirl = SWIRLS[player.swirlsPaid];
      return {
        kind: 'levelUp',
        slot: swirl?.slot ?? player.madness,
        greenDie: swirl?.greenDie ?? false,
        choices: powerChoices(state),
      };
    }
    case 'roundComplete':
      return {
        kind: 'roundComplete',
        summary: { ...playOf(state, []).battle.summary },
        next: briefRound(state, state.round + 1),
      };
    case 'gameOver':
      return { kind: 'gameOver', result: structuredClone(phase.result) };
    default:
      return { kind: phase.kind };
  }
}

/** What the player may know. It leaves out the random streams, and shares nothing that the rules will change. */
export function viewOf(state: RunState): RunView {
  return {
    tick: state.tick,
    setup: { ...state.setup, bonus: { ...state.setup.bonus } },
    phase: phaseView(state),
    round: briefRound(state, state.round),
    player: playerView(state),
    battle: state.battle && battleView(state, state.battle),
    stats: { ...state.stats, weaponsUsed: state.stats.weaponsUsed.slice() },
  };
}
