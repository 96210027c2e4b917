import { createRun, viewOf } from '@main/sim';
import type { GameEvent } from '@shared/events';
import type { PhaseView, RunView } from '@shared/view';
import { shellsAt, type Action } from './action';
import { sceneOf, type Scene } from './keyframe';
import type { Replay } from './recording';
import type { Reel } from './reel';

const OPENING_TICKS = 90;
const HOLD_TICKS = 40;

interface Act {
  action: Action;
  scene: Scene;
}

interface Frame {
  scene: Scene;
  phase: PhaseView;
  events: GameEvent[];
}

function* hold(ticks: number, frame: Frame): Generator<Frame> {
  for (let tick = 0; tick < ticks; tick++) yield tick === 0 ? frame : { ...frame, events: [] };
}

/** The ground and the gauges change all at once, with the last blast. */
function* shot(before: Scene, { action, scene: after }: Act): Generator<Frame> {
  const first = action.sights[0]?.[0] ?? 0;
  const last = action.sights.at(-1)?.[0] ?? -1;
  const landing = action.sights.findLast(([, { type }]) => type === 'blast')?.[0] ?? last;
  const phase: PhaseView = { kind: 'shot', owner: action.paths[0]?.owner ?? null };
  const aimed = before.battle.tanks.map((tank, id) => ({
    ...tank,
    aim: after.battle.tanks[id]?.aim ?? tank.aim,
  }));
  for (let tick = first; tick <= last; tick++) {
    const scene = tick < landing ? { ...before, battle: { ...before.battle, tanks: aimed } } : after;
    const events = action.sights
      .filter(([when]) => when === tick)
      .map(([, event]) => ({ by: null, reach: 0, ...event }));
    yield { scene: { ...scene, battle: { ...scene.battle, shells: shellsAt(action, tick) } }, phase, events };
  }
  yield* hold(HOLD_TICKS, { scene: after, phase: last < first ? { kind: 'growth' } : phase, events: [] });
}

function* film(acts: readonly Act[]): Generator<Frame, undefined> {
  let before: Scene | undefined;
  for (const act of acts) {
    const round = act.scene.round.number;
    if (before?.round.number !== round) {
      before = act.scene;
      const events: GameEvent[] = [{ type: 'roundStarted', round }];
      yield* hold(OPENING_TICKS, { scene: before, phase: { kind: 'opening' }, events });
    }
    yield* shot(before, act);
    before = act.scene;
  }
}

/** Plays a replay from its keyframes and shell paths alone, whatever rules it was made under. */
export class KeyframeReel implements Reel {
  view: RunView;
  ended = false;
  readonly rounds: number[];
  private readonly acts: Act[];
  private frames: Generator<Frame, undefined>;

  constructor(private readonly replay: Replay) {
    // A run that ended in its first shop has no keyframe to show.
    this.view = viewOf(createRun(replay.result.setup));
    this.acts = replay.recording.entries.flatMap((entry) =>
      'keyframe' in entry && entry.keyframe
        ? [{ action: entry.action, scene: sceneOf(entry.keyframe, this.view) }]
        : [],
    );
    this.rounds = [...new Set(this.acts.map(({ scene }) => scene.round.number))].sort((a, b) => a - b);
    this.frames = film(this.acts);
    this.tick();
  }

  tick(): GameEvent[] {
    const frame = this.frames.next().value;
    const { result } = this.replay;
    this.ended = !frame;
    this.view = {
      ...this.view,
      ...(frame?.scene ?? { stats: result.stats }),
      tick: this.view.tick + 1,
      phase: frame?.phase ?? { kind: 'gameOver', result },
    };
    return frame?.events ?? [];
  }

  jump(round: number): void {
    this.frames = film(this.acts.filter(({ scene }) => scene.round.number >= round));
    this.tick();
  }
}
