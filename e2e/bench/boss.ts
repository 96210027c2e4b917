// The heaviest boss, against a full build.
import { descentSetup } from '@main/bots/descent/trial';
import { createRun, runOf, viewOf, type RunState } from '@main/sim';
import { swirlsUpTo } from '@main/sim/madness/track';
import { kitOf } from '@main/sim/model/play';
import { give } from '@main/sim/modes/descent/boons';
import { travellerOf } from '@main/sim/modes/descent/traveller';
import { moveOn } from '@main/sim/run/stops';
import type { Command } from '@shared/commands';
import type { RelicId } from '@shared/content/descent/relics';
import { ACT_IDS } from '@shared/content/descent/route';
import { FIELD_WIDTH } from '@shared/content/field';
import { ScriptError } from '../../scripts/lib/script';
import { advance, findShot, finishExchange } from '../support/scenes';
import { planExchanges, playOut } from './exchanges';
import type { Findings } from './figures';
import { framesPerSecond, longestFrameMs, memoryMb, recordFrames } from './meters';
import { withGame, type Baseline } from './subjects';

// prettier-ignore
const RELICS: readonly RelicId[] = [
  'blank-cheque', 'cufflinks', 'full-spread', 'black-candle', 'cracked-mirror', 'straitjacket',
  'screaming-skull', 'aftershock', 'jumper-cables', 'seismograph', 'kite', 'metronome',
];
const MADNESS = 16;
/** Hulls that outlast the exchanges. The Sleeper's is a small share of its whole, which is what wakes it. */
const HULL = { left: 2000, whole: 10_000 };

function sleeperScene(): RunState {
  const state = createRun(descentSetup('bench', {}));
  const traveller = travellerOf({ ...runOf(state), events: [] });
  const { descent, kit, rig } = traveller;
  give(traveller, [
    ...descent.relics.map((id) => ({ kind: 'lose', prize: { kind: 'relic', id } }) as const),
    ...RELICS.map((id) => ({ kind: 'relic', id }) as const),
  ]);
  rig.rack.splice(1, Infinity, { weapon: 'napalm', sockets: 2, mods: ['splitter', 'ball-bearing'] });
  Object.assign(descent, { act: ACT_IDS.length, hull: HULL.left, maxHull: HULL.left });
  descent.scenes = [
    { kind: 'fight', fight: { kind: 'boss', enemies: ['sleeper'], aim: null, goal: null, reward: 'relic' } },
  ];
  moveOn(traveller, { kind: 'tally' });
  finishExchange(state);

  const sleeper = state.battle?.bodies[viewOf(state).battle?.boss?.hearts[0] ?? -1];
  Object.assign(sleeper ?? {}, { health: HULL.left, maxHealth: HULL.whole });
  for (let stirred = 0; stirred < 2; stirred++) {
    advance(state, { type: 'roll', black: 1 });
    advance(state, { type: 'fire', weapon: 'basic', angle: 45, power: 50 });
    finishExchange(state);
  }
  if (viewOf(state).battle?.boss?.stage !== 'awake') throw new ScriptError('The Sleeper did not wake.');
  Object.assign(kit, {
    madness: MADNESS,
    swirlsReached: swirlsUpTo(MADNESS),
    swirlsPaid: swirlsUpTo(MADNESS),
  });
  return state;
}

/** It lands in the Sleeper’s half, and the player lives to roll again. */
const shotFor = (state: RunState): Command =>
  findShot(
    state,
    (events, after) => {
      if (!events.some((event) => event.type === 'blast' && event.at.x > FIELD_WIDTH / 2)) return false;
      finishExchange(after);
      return after.phase.kind === 'roll';
    },
    kitOf(state, 0).stock.napalm ? 'napalm' : 'basic',
  );

export function measureBoss(baseline: Baseline): Promise<Findings> {
  const run = sleeperScene();
  const steps = planExchanges(run, 1, shotFor);
  return withGame({ run }, async (game) => {
    const frames = await recordFrames(game.page, () => playOut(game, steps, run.tick));
    const bossFps = framesPerSecond(frames);
    const { battle, descent } = await game.view();
    return {
      figures: { bossFpsRatio: bossFps / baseline.fps },
      readings: {
        bossFps,
        bossLongestFrameMs: longestFrameMs(frames),
        bossMemoryMb: await memoryMb(game.app),
        bossBodies: battle?.tanks.filter(({ health }) => health > 0).length ?? 0,
        bossRelics: descent?.relics.length ?? 0,
      },
    };
  });
}
