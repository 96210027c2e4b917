// The showpiece: a shot that sets off a crack under the enemy. It is searched for, so it survives retuning.
import { viewOf, type RunState } from '@main/sim';
import { findCracks } from '@main/sim/cracks/graph';
import type { CommandOf } from '@shared/commands';
import { cellCentre, RUPTURE, TINTS } from '@shared/content/cracks';
import type { GameEvent } from '@shared/events';
import { distance } from '@shared/math';
import { advance, battleScene, findShot } from '../support/scenes';
import { ScriptError } from '../../scripts/lib/script';

/** Enough cells for a spectacle, and few enough to leave some cracks standing. */
export const BURSTS = { least: 26, most: 55 };

/** Comes before the shot. */
export const ROLL = { type: 'roll', black: 3 } as const;

const isSpectacle = (cells: number): boolean => cells >= BURSTS.least && cells <= BURSTS.most;

/** A canyon leaves the sun in view. Every tint shows, and the crack under the enemy is not the shell's. */
function isPhotogenic(run: RunState): boolean {
  const enemy = run.battle?.bodies.at(-1);
  const cells = run.battle?.crackCells ?? [];
  if (!enemy || viewOf(run).round.landscape !== 'canyon') return false;
  const [crack = []] = findCracks(cells, (cell) => distance(cellCentre(cell), enemy) < RUPTURE.reach);
  const showsEveryTint = TINTS.every((tint) => cells.filter(({ color }) => color === tint).length >= 6);
  return showsEveryTint && isSpectacle(crack.length) && crack[0]?.color !== viewOf(run).battle?.tints[0];
}

function isShowpiece(events: GameEvent[], after: RunState): boolean {
  const hurt = events.flatMap((event) => (event.type === 'damaged' ? event.tank : []));
  const count = (type: GameEvent['type']): number => events.filter((event) => event.type === type).length;
  return (
    isSpectacle(count('cellBurst')) &&
    hurt.length > 0 &&
    !hurt.includes(viewOf(after).player.tank) &&
    count('tankDestroyed') === 0
  );
}

export function ruptureScene(): { run: RunState; shot: CommandOf<'fire'> } {
  for (let attempt = 1; attempt <= 5000; attempt++) {
    const run = battleScene({
      seed: `picture ${attempt}`,
      round: 7,
      madness: 13,
      money: 4350,
      health: 78,
      crackCells: 100,
      stock: { missile: 4, mirv: 2, roller: 3, shield: 1 },
      powers: { gunnery: 1, plating: 2 },
    });
    if (!isPhotogenic(run)) continue;
    const rolled = structuredClone(run);
    advance(rolled, ROLL);
    const { phase } = viewOf(rolled);
    // More tentacles could reach a swirl, whose screen would cover the film's end.
    if (phase.kind === 'aim' && phase.roll.successes >= 2 && phase.roll.tentacles <= 1) {
      return { run, shot: findShot(rolled, isShowpiece, 'missile') };
    }
  }
  throw new ScriptError('No seed gives the scene for the rupture.');
}
