// The round clock, and the growth of cracks that it drives.
import { cellCentre, CRACKS } from '@shared/content/cracks';
import { lerp, type Point } from '@shared/math';
import { growCracks } from '../cracks/growth';
import { spawnRoot } from '../cracks/roots';
import { playerTank, pressureOf, rulesOf, type Play } from './context';

/** How fast the opening time-lapse may run the crack clock. */
const OPENING = { stepMs: 1000, mostStepsPerTick: 8 };

export function addRoot({ state, battle, events }: Play, near?: Point): void {
  const { player, streams } = state;
  const deep = player.cracksForcedDown > 0;
  const root = spawnRoot(battle, { player: playerTank(battle), near, deep }, streams.growth);
  if (!root) return;
  if (deep) player.cracksForcedDown--;
  events.push({ type: 'crackRooted', color: root.color, at: cellCentre(root) });
}

function grow({ state, battle, events }: Play, elapsedMs: number, pressure: number): void {
  const before = battle.crackCells.length;
  const conditions = { rank: rulesOf(state).rank, pressure, slowCracks: state.player.powers['slow-cracks'] };
  growCracks(battle, elapsedMs, conditions, state.streams.growth);
  const cells = battle.crackCells.length - before;
  if (cells > 0) events.push({ type: 'cracksGrew', cells });
}

export function runClock(play: Play, elapsedMs: number): void {
  const { state, battle } = play;
  if (rulesOf(state).rank < CRACKS.growthRank) return;
  battle.clockMs += elapsedMs;
  grow(play, elapsedMs, pressureOf(battle));
  if (battle.clockMs < battle.nextRootAtMs) return;
  battle.nextRootAtMs += CRACKS.rootEveryMs;
  addRoot(play);
}

/** Spreads the opening cracks, at no cost in pressure, to `share` of their full size. */
export function spreadOpeningCracks(play: Play, share: number): void {
  const fullSize = Math.min(CRACKS.mostOpeningCells, rulesOf(play.state).rank);
  const wanted = lerp(0, fullSize, share);
  for (let step = 0; step < OPENING.mostStepsPerTick && play.battle.crackCells.length < wanted; step++)
    grow(play, OPENING.stepMs, 0);
}
