import type { Footage } from '@main/formats/keyframe';
import { createRun, isPlayable, viewOf } from '@main/sim';
import type { GameEvent } from '@shared/events';
import { say } from '@shared/messages';
import { NEWEST_RULES } from '@shared/content/modes';
import type { RunSetup } from '@shared/run';
import type { PhaseView, RunView } from '@shared/view';
import { shellsAt } from './footage';
import { stillOf, type Still } from './keyframe';
import { entriesOf, type Entries } from './pages';
import type { Film, Mark, Reel } from './reel';

const OPENING_TICKS = 90;
const HOLD_TICKS = 40;
const STAND_IN = {
  rules: NEWEST_RULES,
  mode: 'standard',
  commander: 'gunner',
  challenge: null,
} satisfies Partial<RunSetup>;

interface Frame {
  still: Still;
  phase: PhaseView;
  events: GameEvent[];
}

function* hold(ticks: number, frame: Frame): Generator<Frame> {
  for (let tick = 0; tick < ticks; tick++) yield tick === 0 ? frame : { ...frame, events: [] };
}

/** The ground and the gauges change all at once, with the last blast. */
function* shot(before: Still, footage: Footage, after: Still): Generator<Frame> {
  const first = footage.sights[0]?.[0] ?? 0;
  const last = footage.sights.at(-1)?.[0] ?? -1;
  const landing = footage.sights.findLast(([, { type }]) => type === 'blast')?.[0] ?? last;
  const phase: PhaseView = { kind: 'shot', owner: footage.paths[0]?.owner ?? null };
  const aimed = before.battle.tanks.map((tank, id) => ({
    ...tank,
    aim: after.battle.tanks[id]?.aim ?? tank.aim,
  }));
  for (let tick = first; tick <= last; tick++) {
    const still = tick < landing ? { ...before, battle: { ...before.battle, tanks: aimed } } : after;
    const events = footage.sights.filter(([when]) => when === tick).map(([, event]) => event);
    yield {
      still: { ...still, battle: { ...still.battle, shells: shellsAt(footage, tick) } },
      phase,
      events,
    };
  }
  yield* hold(HOLD_TICKS, { still: after, phase: last < first ? { kind: 'growth' } : phase, events: [] });
}

/** Plays a replay from its keyframes and shell paths alone, whatever rules it was made under. */
export class KeyframeReel implements Reel {
  view: RunView;
  ended = false;
  position = 0;
  private readonly entries: Entries;
  /** Also what is shown of a run that ended in its first shop, and has no keyframe. */
  private readonly blank: RunView;
  private frames: Generator<Frame, undefined>;

  constructor(private readonly film: Film) {
    const { setup } = film.result;
    this.entries = entriesOf(film.pages);
    this.view = this.blank = viewOf(createRun(isPlayable(setup) ? setup : { ...setup, ...STAND_IN }), say);
    this.frames = this.playFrom(film.marks[0]?.position ?? this.entries.length);
    this.tick();
  }

  tick(): GameEvent[] {
    const frame = this.frames.next().value;
    const { result } = this.film;
    this.ended = !frame;
    this.view = {
      ...this.view,
      ...(frame?.still ?? { stats: result.stats }),
      tick: this.view.tick + 1,
      phase: frame?.phase ?? { kind: 'gameOver', result },
    };
    return frame?.events ?? [];
  }

  jump({ kind, position }: Mark): void {
    let before: Still | undefined;
    for (let back = position - 1; kind === 'shot' && back >= 0 && !before; back--)
      before = this.actAt(back)?.still;
    this.frames = this.playFrom(position, before);
    this.tick();
  }

  private actAt(position: number): { footage: Footage; still: Still } | null {
    const entry = this.entries.at(position);
    if (!entry || !('keyframe' in entry) || !entry.keyframe) return null;
    return { footage: entry.footage, still: stillOf(entry.keyframe, this.blank) };
  }

  private *playFrom(start: number, shown?: Still): Generator<Frame, undefined> {
    let before = shown;
    for (this.position = start; this.position < this.entries.length; this.position++) {
      const act = this.actAt(this.position);
      if (!act) continue;
      const round = act.still.round.number;
      if (before?.round.number !== round) {
        before = act.still;
        yield* hold(OPENING_TICKS, {
          still: before,
          phase: { kind: 'opening' },
          events: [{ type: 'roundStarted', round }],
        });
      } else if (this.position === start) yield { still: before, phase: { kind: 'growth' }, events: [] };
      yield* shot(before, act.footage, act.still);
      before = act.still;
    }
  }
}
