// Achievements against the real rules, where the other tests use single made-up moments.
import { createBot, playStep, standardSetup } from '@main/bots';
import { applyCommand, createRun, isWaiting, tick, viewOf } from '@main/sim';
import { solvePower } from '@main/sim/ai/solver';
import { hullCentre, MAX_POWER } from '@shared/content/field';
import { MOST_BLACK_DICE } from '@shared/content/madness';
import { WEAPONS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { advanceProgress, emptyProgress, progressView } from '.';

/** Released rules are never tuned again. */
const setupOf = (seed) => standardSetup(seed, 'gunner', 1);

/** Plays commands on a new Standard run with no bonuses. */
function play(seed, commands) {
  const state = createRun(setupOf(seed));
  let progress = emptyProgress();
  const count = (events) => {
    if (events.length > 0) ({ progress } = advanceProgress(progress, events, viewOf(state)));
  };
  for (const command of commands) {
    const outcome = applyCommand(state, command);
    expect(outcome.ok).toBe(true);
    count(outcome.events);
    while (!isWaiting(state)) count(tick(state));
  }
  return { state, progress };
}

/** A heavy weapon, the most dice, and a shot straight at the enemy. */
function findOneShotWin() {
  const weapon = 'siege-shell';
  const opening = [
    { type: 'buy', ware: weapon },
    { type: 'startRound' },
    { type: 'roll', black: MOST_BLACK_DICE },
  ];
  for (let attempt = 1; attempt <= 200; attempt++) {
    const seed = String(attempt);
    const { bodies: tanks, wind } = play(seed, opening).state.battle;
    const power = solvePower(tanks[0], 60, hullCentre(tanks[1]), wind * WEAPONS[weapon].windage);
    if (power > MAX_POWER) continue;
    const commands = [...opening, { type: 'fire', weapon, angle: 60, power: Math.round(power) }];
    const { state } = play(seed, commands);
    if (state.phase.kind === 'roundComplete') return { seed, commands };
  }
  throw new Error('No seed lets round 1 be won with one shot.');
}

it('earns “Pacifist Run” in a played Standard run', () => {
  const { seed, commands } = findOneShotWin();
  const { state, progress } = play(seed, commands);
  expect(state.seats[0].kit.rounds).toMatchObject([{ round: 1, shots: 1 }]);
  expect(progress.earned).toEqual(expect.arrayContaining(['pacifist-run', 'first-steps']));
});

it('gives a novice bot a second commander within five runs', () => {
  let progress = emptyProgress();
  for (let run = 1; run <= 5 && progressView(progress).commanders.length < 2; run++) {
    const state = createRun(setupOf(String(run)));
    const bot = createBot('novice', String(run));
    while (state.phase.kind !== 'gameOver') {
      const events = playStep(state, bot);
      if (events.length > 0) ({ progress } = advanceProgress(progress, events, viewOf(state)));
    }
  }
  expect(progressView(progress).commanders.length).toBeGreaterThan(1);
});
