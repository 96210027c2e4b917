// The heaviest moment of a match: eight tanks' shells in the air together.
import { setTimeout as delay } from 'node:timers/promises';
import type { Bracket } from '@main/bots/player/hand';
import { lineUpFor, matchSetup, playMatchStep } from '@main/bots/versus/trial';
import { createRun, type RunState } from '@main/sim';
import type { Command } from '@shared/commands';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { PRESETS, SEATS } from '@shared/content/versus';
import { ScriptError } from '../../scripts/lib/script';
import type { Findings } from './figures';
import { framesPerSecond, longestFrameMs, recordFrames } from './meters';
import { ask, withGame, type Baseline } from './subjects';

const BOTS = Array<'regular'>(SEATS.most).fill('regular');

/** The first volley of eight people: the match as the last is about to fire, that shot, and the tick on which all is still. */
function planVolley(): { run: RunState; fire: Command; end: number } {
  const match = lineUpFor({ bots: BOTS, options: PRESETS.volley });
  for (const seat of match.seats) seat.computer = null;
  const state = createRun(matchSetup('melee', match));
  const brackets: Record<number, Bracket> = {};
  const isFlying = (): boolean => state.phase.kind === 'shot';
  let before = state;
  while (!isFlying()) {
    if (state.phase.kind === 'aim') before = structuredClone(state);
    playMatchStep(state, BOTS, brackets);
  }
  const { phase, battle, focus } = state;
  const [last, aim] = [phase.kind === 'shot' && phase.volley?.at(-1), battle?.bodies[focus]?.aim];
  if (!last || !aim) throw new ScriptError('The scene has no volley.');
  while (isFlying()) playMatchStep(state, BOTS, brackets);
  return { run: before, fire: { type: 'fire', weapon: last.shot.weapon, ...aim }, end: state.tick };
}

export function measureMelee(baseline: Baseline): Promise<Findings> {
  const { run, fire, end } = planVolley();
  return withGame({ run }, async (game) => {
    const frames = await recordFrames(game.page, async () => {
      await ask(game, 'command', fire);
      await delay((1000 * (end - run.tick)) / TICKS_PER_SECOND);
      await game.waitFor((view) => view.phase.kind !== 'shot');
    });
    const meleeFps = framesPerSecond(frames);
    return {
      figures: { meleeFpsRatio: meleeFps / baseline.fps },
      readings: {
        meleeFps,
        meleeLongestFrameMs: longestFrameMs(frames),
        meleeShots: (await game.events('fired')).length,
      },
    };
  });
}
