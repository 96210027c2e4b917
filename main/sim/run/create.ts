import { COMMANDERS } from '@shared/content/commanders';
import { TRACK } from '@shared/content/madness';
import { POWER_IDS, type PowerLevels } from '@shared/content/powers';
import { STARTING_MONEY } from '@shared/content/rounds';
import type { RunSetup } from '@shared/run';
import { drawTint, TINT_QUEUE_LENGTH } from '../cracks/tints';
import type { RunState } from '../state';
import { isTraining, seededStream, twistsOf } from './context';
import { startRound } from './round';

const FIRST_ROLL = 2;

export function createRun(setup: RunSetup): RunState {
  const { special } = COMMANDERS[setup.commander];
  const streams = {
    dice: seededStream(setup, 'dice'),
    tints: seededStream(setup, 'tints'),
    wind: seededStream(setup, 'wind'),
    growth: seededStream(setup, 'growth'),
    ai: seededStream(setup, 'ai'),
  };
  const state: RunState = {
    setup: structuredClone(setup),
    tick: 0,
    round: 1,
    phase: { kind: 'shop', basket: {} },
    player: {
      money: STARTING_MONEY + setup.bonus.money,
      stock: { missile: setup.bonus.missiles },
      madness: TRACK.firstSlot,
      swirlsReached: 0,
      swirlsPaid: 0,
      nerve: 0,
      powers: Object.fromEntries(POWER_IDS.map((power) => [power, power === special ? 1 : 0])) as PowerLevels,
      lastBlack: Math.max(FIRST_ROLL, twistsOf(setup).fewestBlackDice),
      tints: Array.from({ length: TINT_QUEUE_LENGTH }, () => drawTint([], 0, streams.tints)),
      cracksForcedDown: 0,
    },
    battle: null,
    stats: {
      roundsSurvived: 1,
      totalDamageDealt: 0,
      enemiesDestroyed: 0,
      shotsFired: 0,
      shotsHit: 0,
      hitRate: 0,
      moneyEarned: 0,
      biggestHit: 0,
      weaponsUsed: [],
      nukesLaunched: 0,
    },
    rounds: [],
    streams,
  };
  if (isTraining(state)) startRound(state, []);
  return state;
}
