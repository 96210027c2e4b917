// The round clock, and the growth of cracks that it drives.
import { cellCentre, CRACKS } from '@shared/content/cracks';
import { lerp } from '@shared/math';
import { growCracks } from '../cracks/growth';
import { spawnRoot, type RootSite } from '../cracks/roots';
import { ask, raise } from '../model/effect';
import { actorsOf, pressureOf, seatOf, standingActors, type Play } from '../model/play';

/** How fast the opening time-lapse may run the crack clock. */
const OPENING = { stepMs: 1000, mostStepsPerTick: 8 };

export function addRoot(play: Play, near?: RootSite['near']): void {
  const { state, battle, events } = play;
  const clearOf = standingActors(play)
    .filter(({ seat }) => seatOf(state, seat).pilot.kind !== 'enemy')
    .map(({ tank }) => tank);
  const root = spawnRoot(
    battle,
    { clearOf, near, deep: ask(play, null, 'rootsDeep', false) },
    state.streams.growth,
  );
  if (!root) return;
  events.push({ type: 'crackRooted', color: root.color, at: cellCentre(root) });
  for (const actor of actorsOf(play)) raise(actor, 'rooted', null);
}

function grow(play: Play, elapsedMs: number, pressure: number): void {
  const { state, battle, events } = play;
  const before = battle.crackCells.length;
  const conditions = { rank: battle.terms.rank, pressure, spreadOffset: ask(play, null, 'spreadOffset', 0) };
  growCracks(battle, elapsedMs, conditions, state.streams.growth);
  const cells = battle.crackCells.length - before;
  if (cells > 0) events.push({ type: 'cracksGrew', cells });
}

export function runClock(play: Play, elapsedMs: number): void {
  const { battle } = play;
  if (battle.terms.rank < CRACKS.growthRank) return;
  battle.clockMs += elapsedMs;
  grow(play, elapsedMs, pressureOf(play));
  if (battle.clockMs < battle.nextRootAtMs) return;
  battle.nextRootAtMs += CRACKS.rootEveryMs;
  addRoot(play);
}

/** Spreads the opening cracks, at no cost in pressure, to `share` of their full size. */
export function spreadOpeningCracks(play: Play, share: number): void {
  const fullSize = Math.min(CRACKS.mostOpeningCells, play.battle.terms.rank);
  const wanted = lerp(0, fullSize, share);
  for (let step = 0; step < OPENING.mostStepsPerTick && play.battle.crackCells.length < wanted; step++)
    grow(play, OPENING.stepMs, 0);
}
