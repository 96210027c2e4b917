import { TRACK } from '@shared/content/madness';
import type { RunSetup } from '@shared/run';
import { drawTint, TINT_QUEUE_LENGTH } from '../cracks/tints';
import { ask, grant } from '../model/effect';
import { seededStream } from '../model/play';
import type { Ruleset } from '../model/ruleset';
import { freshLedger, type Kit, type Seat } from '../model/seat';
import type { RunState } from '../model/state';
import { moveOn } from './stops';

const FIRST_ROLL = 2;

export function createKit(rules: Ruleset, state: RunState, commander: Kit['commander']): Kit {
  const { bonus } = state.setup;
  return {
    commander,
    money: rules.tuning.startingMoney + bonus.money,
    stock: { missile: bonus.missiles },
    madness: TRACK.firstSlot,
    swirlsReached: 0,
    swirlsPaid: 0,
    nerve: 0,
    lastBlack: ask({ rules, state }, null, 'fewestBlackDice', FIRST_ROLL),
    tints: Array.from({ length: TINT_QUEUE_LENGTH }, () => drawTint([], 0, state.streams.tints)),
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
    ledger: freshLedger(),
    rounds: [],
  };
}

export function createState(rules: Ruleset, setup: RunSetup): RunState {
  const mode = rules.modes[setup.mode];
  const state: RunState = {
    setup: structuredClone(setup),
    tick: 0,
    round: 1,
    phase: { kind: 'opening', ticks: 0 },
    seats: [],
    focus: 0,
    effects: [],
    battle: null,
    streams: {
      dice: seededStream(setup, 'dice'),
      tints: seededStream(setup, 'tints'),
      wind: seededStream(setup, 'wind'),
      growth: seededStream(setup, 'growth'),
      ai: seededStream(setup, 'ai'),
    },
  };
  for (const effect of mode.effects(setup)) grant(rules, state, effect);
  for (const { team, commander } of mode.seats(setup)) {
    const seat: Seat = {
      team,
      pilot: { kind: 'commands' },
      kit: createKit(rules, state, commander),
      effects: [],
    };
    grant(rules, seat, rules.commanders[commander].special);
    state.seats.push(seat);
  }
  moveOn({ rules, state, events: [] }, { kind: 'start' });
  return state;
}
