import { TICKS_PER_SECOND } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import type { Push, Session } from '@shared/ipc';
import { diff } from '@shared/patch';
import type { RunView } from '@shared/view';
import { Loop } from './loop';

export const HURRY = 4;

/** A live run or a replay. */
export interface Source {
  /** As of the last tick or command. Replaced, never changed. */
  readonly view: RunView;
  readonly status: Omit<Session, 'paused'>;
  /** Ticking would change nothing. */
  readonly waiting: boolean;
  tick(): GameEvent[];
  /** Puts the view's words into a new language. A replay's next tick does that. */
  reword?(): void;
  /** How fast it runs, where that may not be the speed that the player chose. */
  speedAt?(chosen: number): number;
}

/** In the Real Time challenge, the clock runs through these phases too. */
const isDeciding = ({ phase }: RunView): boolean => phase.kind === 'roll' || phase.kind === 'aim';

interface Outlet {
  push: (push: Push) => void;
  gameSpeed: () => number;
  /** A tick has thrown. The broadcast has stopped. */
  fail: (error: unknown) => void;
}

/** Plays a source in real time, and sends the renderer what changes. */
export class Broadcast {
  private paused = false;
  private hurrying = false;
  private shownView: RunView;
  private shownSession: Session;
  private readonly loop = new Loop({
    rate: () => this.rate(),
    run: (ticks) => {
      this.run(ticks);
    },
  });

  constructor(
    readonly source: Source,
    private readonly outlet: Outlet,
  ) {
    this.shownView = source.view;
    this.shownSession = this.session;
  }

  get session(): Session {
    return { paused: this.paused, ...this.source.status };
  }

  /** Sends the whole view, as a cut to another scene. */
  cut(): void {
    this.shownView = this.source.view;
    this.shownSession = this.session;
    this.outlet.push({ type: 'snapshot', changes: { session: this.shownSession, view: this.shownView } });
    this.loop.update();
  }

  /** Call after changing the source from outside, with the events that this caused. */
  update(events: GameEvent[] = []): void {
    this.send(events);
    this.loop.update();
  }

  pause(paused: boolean): void {
    this.paused = paused;
    // The key's release may never arrive.
    this.hurrying = false;
    this.update();
  }

  hurry(hurrying: boolean): void {
    this.hurrying = hurrying;
  }

  /** Like a pause, but the renderer is not told. */
  stop(): void {
    this.paused = true;
    this.loop.update();
  }

  private rate(): number {
    const { view, status, waiting } = this.source;
    if (this.paused || waiting) return 0;
    const speed = status.replay?.speed ?? this.outlet.gameSpeed();
    // A key still held from the last shot must not drain the player's own time.
    const chosen = speed * (this.hurrying && !isDeciding(view) ? HURRY : 1);
    return TICKS_PER_SECOND * (this.source.speedAt?.(chosen) ?? chosen);
  }

  /** Quiet ticks share a frame. An event or a new phase always gets one of its own. */
  private run(ticks: number): void {
    try {
      for (let done = 0; done < ticks && !this.source.waiting; done++) {
        const events = this.source.tick();
        if (events.length > 0 || this.source.view.phase.kind !== this.shownView.phase.kind) this.send(events);
      }
      this.send([]);
    } catch (error) {
      this.stop();
      this.outlet.fail(error);
    }
  }

  /** The session goes first, so that the game-over screen never lacks its placing. */
  private send(events: GameEvent[]): void {
    const { session } = this;
    if (diff(this.shownSession, session) !== undefined) {
      this.shownSession = session;
      this.outlet.push({ type: 'snapshot', changes: { session } });
    }
    const patch = diff(this.shownView, this.source.view);
    this.shownView = this.source.view;
    if (patch !== undefined || events.length > 0)
      this.outlet.push({ type: 'frame', patch: patch ?? {}, events });
  }
}
