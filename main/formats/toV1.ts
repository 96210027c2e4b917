// A run under ruleset 1, exactly as version 1 held it. This serves that ruleset's check values, and nothing else.
// Fields that have moved are put back here, and version 1's schemas drop all those that it did not have.
import { runOf, type RunState } from '@main/sim';
import type { Body } from '@main/sim/model/battle';
import { findOwned } from '@main/sim/model/effect';
import { actorOf, kitOf, seatOf } from '@main/sim/model/play';
import { powerLevels } from '@main/sim/run/ending';
import type { RunResult } from '@shared/run';
import { resultSchema, type Result } from './v1/run';
import { stateSchema, type State } from './v1/state';

export const resultToV1 = (result: RunResult): Result => resultSchema.parse(result);

function phaseToV1({ phase, battle }: RunState): unknown {
  if (phase.kind !== 'levelUp') return phase;
  if (battle?.outcome) return { ...phase, sequel: 'victory' };
  return { ...phase, sequel: battle?.agenda.some((step) => step.do === 'turn') ? 'enemyTurn' : 'growth' };
}

function battleToV1(state: RunState): unknown {
  if (!state.battle) return null;
  const { battle, bout } = actorOf(runOf(state), 0);
  const tankOf = (body: Body) => {
    const { pilot } = seatOf(state, body.seat);
    return {
      ...body,
      controller: pilot.kind === 'enemy' ? { kind: 'ai', brain: pilot.brain } : { kind: 'player' },
    };
  };
  const spent = (power: string): number => findOwned(seatOf(state, 0), power)?.spent ?? 0;
  return {
    ...battle,
    ...bout,
    tanks: battle.bodies.map(tankOf),
    turn: { ...bout.turn, number: battle.exchange },
    tentaclesTurned: spent('dark-pact'),
    crackDownUsed: spent('crack-down') > 0,
  };
}

export function toV1(state: RunState): State {
  const kit = kitOf(state, 0);
  const cracksForcedDown = findOwned(seatOf(state, 0), 'crack-down')?.stored ?? 0;
  return stateSchema.parse({
    ...state,
    phase: phaseToV1(state),
    player: { ...kit, powers: powerLevels(runOf(state), 0), cracksForcedDown },
    battle: battleToV1(state),
    stats: kit.stats,
    rounds: kit.rounds,
  });
}
