import { Refusal } from '@main/refusal';
import { ExactReel } from '@main/replay/exactReel';
import { KeyframeReel } from '@main/replay/keyframeReel';
import type { Film, Mark, Reel } from '@main/replay/reel';
import type { GameEvent } from '@shared/events';
import { message } from '@shared/messages';
import type { RunView } from '@shared/view';
import type { Source } from './broadcast';

/** A replay being watched. It has no way to reach storage, so it can neither score nor earn. */
export class Playback implements Source {
  speed = 1;
  private readonly reel: Reel;
  private readonly rounds: Mark[];
  private readonly shots: Mark[];

  /** `returnTo` is the finished run from whose Game Over it was opened. */
  constructor(
    film: Film,
    readonly returnTo: Source | null = null,
  ) {
    this.reel = film.verdict === 'confirmed' ? new ExactReel(film) : new KeyframeReel(film);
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
    const verifiable = this.reel instanceof ExactReel;
    return {
      placing: null,
      replay: { speed: this.speed, rounds: this.rounds.at(-1)?.round ?? 0, verifiable, ended },
    };
  }

  tick(): GameEvent[] {
    return this.reel.tick();
  }

  /** A recording that began late has no early rounds; its first stands in for them. */
  jump(round: number): void {
    const nearest = this.rounds.find((mark) => mark.round >= round);
    if (round < 1 || !nearest) throw new Refusal(message('replay.noRound', { round }));
    this.reel.jump(nearest);
  }

  /** To the turn that led to the shot that was fired on this tick. */
  jumpToShot(tick: number): void {
    const isExact = this.reel instanceof ExactReel;
    // A keyframe's mark has the tick on which its shot ended.
    const mark = isExact
      ? this.shots.findLast((each) => each.tick <= tick)
      : this.shots.find((each) => each.tick > tick);
    if (mark) this.reel.jump(mark);
  }

  step(direction: number): void {
    const { position, ended } = this.reel;
    const playing = ended ? this.shots.length : this.shots.findLastIndex((mark) => mark.position <= position);
    const mark = this.shots[Math.max(0, playing + direction)];
    if (!mark) throw new Refusal(message('replay.noShot'));
    this.reel.jump(mark);
  }
}
