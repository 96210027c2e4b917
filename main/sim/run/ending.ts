// How rounds and runs end.
import type { PowerLevels } from '@shared/content/powers';
import type { EndCause, RoundSummary } from '@shared/run';
import { destroyBody } from '../artillery/damage';
import { isAlive, sideOf } from '../artillery/sides';
import { isMad } from '../madness/track';
import type { Body, Step } from '../model/battle';
import { levelOf } from '../model/effect';
import {
  actorOf,
  actorsOf,
  kitOf,
  modeOf,
  playOf,
  seatOf,
  waitFor,
  type Actor,
  type Play,
  type Ruled,
  type Run,
} from '../model/play';
import { earn } from './rewards';

/** Long enough for the killing blow to be seen before a screen covers it. */
const FINALE_TICKS = 80;

const vitalFoes = ({ battle, tank }: Actor): Body[] =>
  battle.bodies.filter((body) => body.vital && sideOf(body, tank) === 'foe');

function claimTheMad(play: Play): void {
  for (const { kit, tank, tankId } of actorsOf(play)) {
    if (!isMad(kit.madness)) continue;
    // The marker moves before the shell flies, so madness came first whatever else befell the tank.
    if (isAlive(tank)) destroyBody(play.battle, tankId, 'madness', play.events);
    else tank.lostTo = 'madness';
  }
}

/** Begins the finale if the battle has just been decided, and says whether it did. */
export function judge(play: Play): boolean {
  const { state, battle } = play;
  // A shot that is held has been paid for, and flies whatever comes of it.
  if (battle.outcome || battle.held?.length) return false;
  claimTheMad(play);
  modeOf(play).review?.(play);
  battle.outcome = modeOf(play).outcome(play);
  if (!battle.outcome) return false;
  delete battle.held;
  const actors = actorsOf(play);
  for (const actor of actors)
    actor.kit.stats.enemiesDestroyed += vitalFoes(actor).filter((foe) => !isAlive(foe)).length;
  battle.agenda = [...actors.map(({ seat }): Step => ({ do: 'levelUp', seat })), { do: 'verdict' }];
  state.phase = { kind: 'finale', ticksLeft: battle.terms.finaleTicks ?? FINALE_TICKS };
  return true;
}

export function closeRound({ kit, bout }: Actor): RoundSummary {
  bout.summary.madness = kit.madness;
  kit.rounds.push({ ...bout.summary });
  return { ...bout.summary };
}

export function tallyRound(play: Play): void {
  const { state, battle, events } = play;
  for (const actor of actorsOf(play)) {
    const hasWon = actor.tank.team === battle.outcome?.winner;
    if (hasWon) {
      actor.bout.summary.victoryBonus = battle.terms.victoryBonus;
      earn(actor, battle.terms.victoryBonus, 'victory');
    }
    const summary = closeRound(actor);
    if (hasWon) events.push({ type: 'roundWon', seat: actor.seat, summary });
  }
  waitFor(state, { kind: 'roundComplete', seat: state.focus });
}

/** Of every power that the ruleset offers to anyone, owned or not. */
export function powerLevels({ rules, state }: Ruled, seat: number): PowerLevels {
  const powers = [...rules.pools.powers, ...Object.values(rules.commanders).map(({ special }) => special)];
  return Object.fromEntries(
    powers.map((power) => [power, levelOf(seatOf(state, seat), power)]),
  ) as PowerLevels;
}

/** The result is the first seat's. */
export function endRun(run: Run, reason: EndCause): void {
  const { state, events } = run;
  if (state.battle && state.phase.kind !== 'roundComplete') actorsOf(playOf(run)).forEach(closeRound);
  const actor = state.battle && actorOf(run, 0);
  const { stats, rounds, ledger } = kitOf(state, 0);
  const mutual = actor !== null && !isAlive(actor.tank) && !vitalFoes(actor).some(isAlive);
  const result = structuredClone({
    setup: state.setup,
    // Giving up in the moment after dying does not change how the run ended.
    cause: actor?.tank.lostTo ?? reason,
    mutual,
    stats,
    finalDifficulty: modeOf(run).brief(run, stats.roundsSurvived).tier,
    // One life: every round won is part of one streak.
    longestWinStreak: stats.enemiesDestroyed - (mutual ? 1 : 0),
    powers: powerLevels(run, 0),
    rounds,
    ledger,
    ...modeOf(run).result?.(run, reason),
  });
  state.phase = { kind: 'gameOver', result };
  events.push({ type: 'runEnded', result: structuredClone(result) });
}
