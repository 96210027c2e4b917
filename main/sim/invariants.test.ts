import { cellCentre } from '@shared/content/cracks';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { NERVE } from '@shared/content/madness';
import { applyPatch, diff } from '@shared/patch';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashState, runStateSchema, viewOf } from '.';
import { findCracks } from './cracks/graph';
import { isSolid, standingHeight } from './terrain/terrain';
import { anyRun, startOf, stepsOf, take } from './testing/monkey';

const LONGEST_PHASE = 40 * TICKS_PER_SECOND;
/** Overload alone would have driven anyone mad by now. */
const MOST_TURNS = 60;

const forAnyRun = (numRuns, seed, check) =>
  fc.assert(
    fc.property(anyRun, (run) => {
      const state = startOf(run);
      check(state, stepsOf(state, run), run);
    }),
    { seed, numRuns, endOnFailure: true },
  );

function crackFaults({ crackCells, terrain }) {
  const cells = new Map(crackCells.map((cell) => [cell.id, cell]));
  const cracks = findCracks(crackCells);
  const crackOf = new Map(cracks.flatMap((crack) => crack.map((cell) => [cell, crack])));
  const touch = (a, b) => a.color === b.color && Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
  const every = (test) => crackCells.every(test);
  const linksOf = (cell) => [...cell.parentIds, ...cell.childIds];
  const rules = {
    'at most 8 cracks': cracks.length <= 8,
    'one cell to a place': cells.size === crackCells.length,
    'symmetric links': every(
      ({ id, parentIds, childIds }) =>
        parentIds.every((other) => cells.get(other)?.childIds.includes(id)) &&
        childIds.every((other) => cells.get(other)?.parentIds.includes(id)),
    ),
    'no link twice': every((cell) => new Set([cell.id, ...linksOf(cell)]).size === linksOf(cell).length + 1),
    'links join neighbours of a colour': every((cell) =>
      linksOf(cell).every((id) => touch(cell, cells.get(id) ?? {})),
    ),
    'touching cracks are one': every((a) => every((b) => !touch(a, b) || crackOf.get(a) === crackOf.get(b))),
    'every cell in the ground': every((cell) => isSolid(terrain, cellCentre(cell))),
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

describe('in any run', () => {
  it('cracks, ground and purse stay sound, and every shot and round ends', () => {
    forAnyRun(20, 1, (state, steps) => {
      let [phase, since] = [state.phase, 0];
      for (const step of steps) {
        take(state, step);
        if (state.tick - since > LONGEST_PHASE) expect.fail(`The ${phase.kind} phase does not end.`);
        if (state.phase === phase) continue;
        [phase, since] = [state.phase, state.tick];
        const { battle } = state;
        const player = state.seats[0].kit;
        expect(Math.min(player.money, player.nerve, ...Object.values(player.stock))).toBeGreaterThanOrEqual(
          0,
        );
        expect(player.nerve).toBeLessThanOrEqual(NERVE.cap);
        if (!battle || phase.kind === 'shot') continue;
        expect(crackFaults(battle)).toEqual([]);
        expect(battle.terrain.slabs).toEqual({});
        expect(battle.bodies.filter(({ x, y }) => y < standingHeight(battle.terrain, x))).toEqual([]);
        expect(battle.exchange).toBeLessThan(MOST_TURNS);
      }
    });
  });

  it('an action reaches one swirl at most, and leaves the marker within its forecast', () => {
    forAnyRun(12, 2, (state, steps) => {
      let forecast = null;
      let swirls = 0;
      for (const step of steps) {
        const slot =
          step?.type === 'fire' && viewOf(state).player.weapons.find(({ weapon }) => weapon === step.weapon);
        const { ok, events } = take(state, step);
        if (!ok) continue;
        if (slot) {
          ({ forecast } = slot);
          expect([state.seats[0].kit.madness, state.seats[0].kit.madness === 21]).toEqual([
            forecast.certain,
            forecast.fatal,
          ]);
        }
        for (const event of events) {
          if (event.type === 'turnStarted') [forecast, swirls] = [null, 0];
          if (event.type !== 'madnessChanged' || event.to < event.from) continue;
          swirls += [5, 9, 13, 16, 19, 20].filter((swirl) => swirl > event.from && swirl <= event.to).length;
          expect(swirls).toBeLessThanOrEqual(1);
          if (forecast) expect(event.to).toBeLessThanOrEqual(forecast.atWorst);
        }
      }
    });
  });

  it('the accepted commands alone, from the same seed, give the same hash', () => {
    const hashes = new Set();
    forAnyRun(6, 3, (state, steps, run) => {
      const twin = startOf(run);
      for (const step of steps) if (take(state, step).ok) take(twin, step);
      expect(hashState(twin)).toBe(hashState(state));
      hashes.add(hashState(state));
    });
    expect(hashes.size).toBe(6);
  });

  it('a refused command changes nothing', () => {
    forAnyRun(6, 4, (state, _, run) => {
      for (const step of stepsOf(state, { ...run, folly: 1 })) {
        const before = step && JSON.stringify(state);
        if (!take(state, step).ok) expect(JSON.stringify(state)).toBe(before);
      }
    });
  });

  it('saving and loading at any tick gives the same hash as never stopping', () => {
    const savedIn = new Set();
    forAnyRun(8, 5, (state, steps, run) => {
      let resumed = startOf(run);
      let last = '';
      for (const step of steps) {
        take(state, step);
        take(resumed, step);
        // At each change of phase, and at ticks that fall anywhere within one.
        const moment = resumed.phase.shot?.stage.kind ?? resumed.phase.kind;
        if (moment !== last || (!step && resumed.tick % 53 === 0))
          resumed = runStateSchema.parse(JSON.parse(JSON.stringify(resumed)));
        savedIn.add((last = moment));
      }
      expect(hashState(resumed)).toBe(hashState(state));
    });
    expect([...savedIn]).toEqual(
      expect.arrayContaining(['opening', 'flight', 'settling', 'thinking', 'enemyRoll', 'levelUp', 'growth']),
    );
  });

  it('patches rebuild each view from the last, and no later step alters a view', () => {
    forAnyRun(3, 6, (state, steps) => {
      let view = viewOf(state);
      let text = JSON.stringify(view);
      let rebuilt = JSON.parse(text);
      for (const step of steps) {
        take(state, step);
        if (step || state.tick % 23 !== 0) continue;
        expect(JSON.stringify(view)).toBe(text);
        const next = viewOf(state);
        rebuilt = applyPatch(rebuilt, JSON.parse(JSON.stringify(diff(view, next) ?? {})));
        expect(diff(rebuilt, next)).toBeUndefined();
        [view, text] = [next, JSON.stringify(next)];
      }
    });
  });
});
