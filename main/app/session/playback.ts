import { Refusal } from '@main/refusal';
import { ExactReel } from '@main/replay/exactReel';
import { KeyframeReel } from '@main/replay/keyframeReel';
import type { Replay } from '@main/replay/recording';
import type { Reel } from '@main/replay/reel';
import type { Verification } from '@main/replay/verify';
import type { GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import type { Source } from './projector';

/** A replay being watched. It has no way to reach storage, so it can neither score nor earn. */
export class Playback implements Source {
  speed = 1;
  private readonly reel: Reel;

  constructor(replay: Replay, verification: Verification) {
    this.reel =
      verification.verdict === 'confirmed'
        ? new ExactReel(replay, verification.roundStarts)
        : new KeyframeReel(replay);
  }

  get view(): RunView {
    return this.reel.view;
  }

  get waiting(): boolean {
    return this.reel.ended;
  }

  get status(): Source['status'] {
    const { ended, rounds } = this.reel;
    const verifiable = this.reel instanceof ExactReel;
    return { placing: null, replay: { speed: this.speed, rounds: rounds.at(-1) ?? 0, verifiable, ended } };
  }

  tick(): GameEvent[] {
    return this.reel.tick();
  }

  /** A recording that began late has no early rounds; its first stands in for them. */
  jump(round: number): void {
    const nearest = this.reel.rounds.find((recorded) => recorded >= round);
    if (round < 1 || nearest === undefined) throw new Refusal(`This replay has no round ${round}.`);
    this.reel.jump(nearest);
  }
}
