import { Refusal } from '@main/refusal';
import { ExactReel } from '@main/replay/exactReel';
import { KeyframeReel } from '@main/replay/keyframeReel';
import type { Film, Mark, Reel } from '@main/replay/reel';
import { isFiring, takeShot } from '@main/replay/take';
import type { Take } from '@shared/clip';
import type { GameEvent } from '@shared/events';
import { message } from '@shared/messages';
import type { RunView } from '@shared/view';
import type { Source } from './broadcast';

const reelOf = (film: Film): Reel =>
  film.verdict === 'confirmed' ? new ExactReel(film) : new KeyframeReel(film);

/** A replay being watched. It has no way to reach storage, so it can neither score nor earn. */
export class Playback implements Source {
  speed = 1;
  private readonly reel: Reel;
  private readonly isExact: boolean;
  private readonly rounds: Mark[];
  private readonly shots: Mark[];
  /** The tick on which this turn's latest shot was fired, or 0. A turn may hold several. */
  private firedAt = 0;

  /** `returnTo` is the finished run from whose Game Over it was opened. */
  constructor(
    private readonly film: Film,
    readonly returnTo: Source | null = null,
  ) {
    this.reel = reelOf(film);
    this.isExact = this.reel instanceof ExactReel;
    this.rounds = film.marks.filter(({ kind }) => kind === 'round');
    this.shots = film.marks.filter(({ kind }) => kind === 'shot');
  }

  get view(): RunView {
    return this.reel.view;
  }

  get waiting(): boolean {
    return this.reel.ended;
  }

  get status(): Source['status'] {
    const { ended } = this.reel;
    return {
      placing: null,
      replay: { speed: this.speed, rounds: this.rounds.at(-1)?.round ?? 0, verifiable: this.isExact, ended },
    };
  }

  tick(): GameEvent[] {
    const wasInShot = this.view.phase.kind === 'shot';
    const events = this.reel.tick();
    if (events.some(({ type }) => type === 'turnStarted' || type === 'roundStarted')) this.firedAt = 0;
    if (!wasInShot && isFiring(events)) this.firedAt = this.view.tick;
    return events;
  }

  /** The shot that this turn has fired, or else the next, or else the last. It is played on a reel of its own. */
  presentShot(): Take {
    const { position, ended, view } = this.reel;
    const { isExact } = this;
    const isPast = (mark: Mark) =>
      ended || (mark.position <= position && (!isExact || mark.tick <= view.tick));
    const past = this.shots.filter(isPast);
    const isRoundOpening = past.at(-1)?.round !== view.round.number;
    const marks = this.shots.slice(0, past.length + (isRoundOpening ? 1 : 0));
    const reel = reelOf(this.film);
    for (const mark of marks.reverse()) {
      reel.jump(mark);
      const take = takeShot(
        reel,
        isExact ? this.firedAt : 0,
        () => !isExact && reel.position > mark.position,
      );
      if (take) return take;
    }
    throw new Refusal(message('clip.noShot'));
  }

  /** A recording that began late has no early rounds; its first stands in for them. */
  jump(round: number): void {
    const nearest = this.rounds.find((mark) => mark.round >= round);
    if (round < 1 || !nearest) throw new Refusal(message('replay.noRound', { round }));
    this.goTo(nearest);
  }

  /** To the turn that led to the shot that was fired on this tick. */
  jumpToShot(tick: number): void {
    // A keyframe's mark has the tick on which its shot ended.
    const mark = this.isExact
      ? this.shots.findLast((each) => each.tick <= tick)
      : this.shots.find((each) => each.tick > tick);
    if (mark) this.goTo(mark);
  }

  step(direction: number): void {
    const { position, ended } = this.reel;
    const playing = ended ? this.shots.length : this.shots.findLastIndex((mark) => mark.position <= position);
    const mark = this.shots[Math.max(0, playing + direction)];
    if (!mark) throw new Refusal(message('replay.noShot'));
    this.goTo(mark);
  }

  private goTo(mark: Mark): void {
    this.firedAt = 0;
    this.reel.jump(mark);
  }
}
