// Upgrades a run from version 1, which knew one ruleset, one player and one enemy.
import { rulesetOf, type RunState } from '@main/sim';
import type { Shot } from '@main/sim/artillery/shot';
import { isAlive } from '@main/sim/artillery/sides';
import { freshTurn, type Battle, type Step } from '@main/sim/model/battle';
import { grant } from '@main/sim/model/effect';
import { freshLedger, type Seat } from '@main/sim/model/seat';
import type { Phase } from '@main/sim/model/state';
import type { RunResult } from '@shared/run';
import type { Result } from './v1/run';
import type * as V1 from './v1/state';

const [PLAYER, ENEMY] = [0, 1];

export const upgradeResult = (result: Result): RunResult => ({
  ...result,
  setup: { ...result.setup, rules: 1 },
});

function upgradeShot(shot: V1.Shot): Shot {
  const hasWarheads = rulesetOf(1).weapons[shot.weapon].flight.kind === 'split';
  return {
    ...shot,
    hazard: null,
    fired: shot.owner !== null,
    charge: { ...shot.charge, elders: 0, madness: 0 },
    shells: shot.shells.map((shell) => ({
      ...shell,
      depth: hasWarheads ? 0 : shell.generation,
      heading: 1,
      route: [],
      leg: 0,
      echo: 0,
    })),
    exposures: shot.exposures.map((exposure) => ({ ...exposure, shove: 0 })),
    primed: [],
    claimed: [],
  };
}

function upgradePhase(phase: V1.Phase): Phase {
  switch (phase.kind) {
    case 'shop':
      return { ...phase, seat: PLAYER, preview: null };
    case 'roll':
    case 'aim':
    case 'enemyRoll':
    case 'roundComplete':
      return { ...phase, seat: PLAYER };
    case 'levelUp':
      return { kind: 'levelUp', seat: PLAYER };
    case 'thinking':
      return { ...phase, trials: [] };
    case 'shot':
      return { kind: 'shot', shot: upgradeShot(phase.shot) };
    case 'gameOver':
      return { kind: 'gameOver', result: upgradeResult(phase.result) };
    default:
      return phase;
  }
}

/** Version 1 kept no agenda: what came next followed from the phase. */
function agendaAfter(phase: V1.Phase): Step[] {
  const levelUp: Step = { do: 'levelUp', seat: PLAYER };
  const growth: Step[] = [{ do: 'growth' }];
  const sequels: Record<'enemyTurn' | 'growth' | 'victory', Step[]> = {
    enemyTurn: [{ do: 'turn', seat: ENEMY }, ...growth],
    growth,
    victory: [{ do: 'verdict' }],
  };
  switch (phase.kind) {
    case 'roll':
    case 'aim':
      return sequels.enemyTurn;
    case 'shot':
      if (phase.shot.owner === null) return [levelUp, ...sequels.enemyTurn];
      return phase.shot.owner === PLAYER ? sequels.enemyTurn : growth;
    case 'thinking':
      return growth;
    case 'enemyRoll':
      return [levelUp, ...growth];
    case 'levelUp':
      return [levelUp, ...sequels[phase.sequel]];
    case 'finale':
      return [levelUp, ...sequels.victory];
    default:
      return [];
  }
}

function upgradeBattle({ round, phase }: V1.State, battle: V1.Battle): Battle {
  const {
    terrain,
    crackCells,
    wind,
    walls,
    clockMs,
    crackTimeMs,
    nextRootAtMs,
    sealRewardsLeft,
    sedated,
    summary,
  } = battle;
  const { windRange, rank, moneyMultiplier, victoryBonus } = rulesetOf(1).rounds(round);
  const { number: exchange, ...turn } = battle.turn;
  const bodies = battle.tanks.map(({ controller, ...tank }, seat) => ({
    ...tank,
    seat,
    team: seat,
    vital: true,
    conditions: [],
    ranging: [],
  }));
  const agenda = agendaAfter(phase);
  const isDecided = phase.kind === 'roundComplete' || agenda.at(-1)?.do === 'verdict';
  return {
    terrain,
    crackCells,
    bodies,
    objects: [],
    weather: null,
    wind,
    walls,
    bouts: [{ ...turn, ranged: false }, freshTurn()].map((each) => ({
      turn: each,
      sealRewardsLeft,
      sedated,
      summary: { ...summary },
    })),
    terms: { windRange, rank, moneyMultiplier, victoryBonus, order: [PLAYER, ENEMY] },
    agenda,
    exchange,
    outcome: isDecided ? { winner: bodies.find(isAlive)?.team ?? null } : null,
    clockMs,
    crackTimeMs,
    nextRootAtMs,
  };
}

function playerSeat({ setup, player, battle, stats, rounds }: V1.State): Seat {
  const { powers, cracksForcedDown, ...kit } = player;
  const seat: Seat = {
    team: PLAYER,
    pilot: { kind: 'commands' },
    kit: { ...kit, commander: setup.commander, stats, rounds, ledger: freshLedger() },
    effects: [],
  };
  for (const [power, level] of Object.entries(powers)) {
    if (level === 0) continue;
    const own = grant(rulesetOf(1), seat, power, level);
    if (power === 'dark-pact') own.spent = battle?.tentaclesTurned ?? 0;
    if (power === 'crack-down')
      Object.assign(own, { spent: Number(battle?.crackDownUsed ?? false), stored: cracksForcedDown });
  }
  return seat;
}

function enemySeat(round: number, { tanks: [, { controller }] }: V1.Battle): Seat {
  const { tier, enemyWeapons, enemyForce } = rulesetOf(1).rounds(round);
  const pilot = {
    kind: 'enemy',
    id: tier,
    weapons: [...enemyWeapons],
    force: enemyForce,
    brain: controller.brain,
  } satisfies Seat['pilot'];
  return { team: ENEMY, pilot, kit: null, effects: [] };
}

export function upgradeState(old: V1.State): RunState {
  const { setup, tick, round, battle, streams } = old;
  const state: RunState = {
    setup: { ...setup, rules: 1 },
    tick,
    round,
    phase: upgradePhase(old.phase),
    seats: battle ? [playerSeat(old), enemySeat(round, battle)] : [playerSeat(old)],
    focus: PLAYER,
    effects: [],
    battle: battle && upgradeBattle(old, battle),
    streams,
  };
  if (setup.challenge) grant(rulesetOf(1), state, setup.challenge);
  return state;
}
