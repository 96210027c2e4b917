// How rounds and runs end.
import { PLAYER_TANK } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import type { EndCause, RoundSummary } from '@shared/run';
import { isAlive } from '../artillery/battlefield';
import { destroyTank } from '../artillery/damage';
import { isMad } from '../madness/track';
import type { Battle, RunState } from '../state';
import { enemiesOf, playerTank, rulesOf, type Play } from './context';
import { earn } from './rewards';

/** Long enough for the killing blow to be seen before a screen covers it. */
const FINALE_TICKS = 80;

const areEnemiesGone = (battle: Battle): boolean => !enemiesOf(battle).some(isAlive);

export function beginFinale({ state }: Play): void {
  state.phase = { kind: 'finale', ticksLeft: FINALE_TICKS };
}

/** Begins the finale if either side is gone, and says whether it did. */
export function endIfDecided(play: Play): boolean {
  const { state, battle, events } = play;
  const tank = playerTank(battle);
  if (isMad(state.player.madness)) {
    // The marker moves before the shell flies, so madness came first whatever else befell the tank.
    if (isAlive(tank)) destroyTank(battle, PLAYER_TANK, 'madness', events);
    else tank.lostTo = 'madness';
  }
  if (isAlive(tank) && !areEnemiesGone(battle)) return false;
  state.stats.enemiesDestroyed += enemiesOf(battle).filter((enemy) => !isAlive(enemy)).length;
  beginFinale(play);
  return true;
}

function closeRound(state: RunState, battle: Battle): RoundSummary {
  battle.summary.madness = state.player.madness;
  state.rounds.push({ ...battle.summary });
  return { ...battle.summary };
}

export function winRound(play: Play): void {
  const { state, battle, events } = play;
  battle.summary.victoryBonus = rulesOf(state).victoryBonus;
  earn(play, battle.summary.victoryBonus, 'victory');
  state.phase = { kind: 'roundComplete' };
  events.push({ type: 'roundWon', summary: closeRound(state, battle) });
}

export function endRun(state: RunState, reason: EndCause, events: GameEvent[]): void {
  const { battle, stats } = state;
  if (battle && state.phase.kind !== 'roundComplete') closeRound(state, battle);
  const lostTo = battle ? playerTank(battle).lostTo : null;
  const mutual = battle !== null && lostTo !== null && areEnemiesGone(battle);
  const result = structuredClone({
    setup: state.setup,
    // Giving up in the moment after dying does not change how the run ended.
    cause: lostTo ?? reason,
    mutual,
    stats,
    finalDifficulty: rulesOf(state, stats.roundsSurvived).tier,
    // One life: every round won is part of one streak.
    longestWinStreak: stats.enemiesDestroyed - (mutual ? 1 : 0),
    powers: state.player.powers,
    rounds: state.rounds,
  });
  state.phase = { kind: 'gameOver', result };
  events.push({ type: 'runEnded', result: structuredClone(result) });
}
