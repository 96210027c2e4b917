import { TICKS_PER_SECOND } from '@shared/content/field';
import { clamp } from '@shared/math';
import { approach } from '../paint/curves';

/** In seconds: how far back the tick rate is measured, the least that it is measured over, and the gap that ends a stream. */
const WINDOW = { longest: 0.35, shortest: 0.12, silence: 0.2 };
/** The picture stays this far behind the rules, so that the next tick has always arrived. */
const LAG = { ticks: 0.6, seconds: 0.022 };
const STEERING_LAG = 0.12;

/**
 * The moment, in fractional ticks, that is being shown. Ticks arrive unevenly and at a rate that the game speed,
 * hurrying and replays all change, so it runs at their measured rate and steers gently towards them.
 */
export class Playhead {
  private arrivals: { tick: number; at: number }[] = [];
  private shown = 0;
  private shownAt = 0;

  /** Times are in seconds. */
  observe(tick: number, at: number): void {
    const last = this.arrivals.at(-1);
    if (last?.tick === tick) return;
    if (!last || at - last.at > WINDOW.silence) {
      this.shown = last?.tick ?? tick;
      this.arrivals = [];
    }
    this.arrivals = [...this.arrivals.filter((arrival) => at - arrival.at < WINDOW.longest), { tick, at }];
  }

  /** How many times faster than usual the rules run. `expected` is the answer until that can be measured. */
  pace(now: number, expected: number): number {
    const [first, last] = [this.arrivals[0], this.arrivals.at(-1)];
    if (!first || !last || last.at - first.at < WINDOW.shortest || now - last.at > WINDOW.silence)
      return expected;
    return (last.tick - first.tick) / (last.at - first.at) / TICKS_PER_SECOND;
  }

  advance(now: number, expectedPace: number): number {
    const dt = clamp(now - this.shownAt, 0, WINDOW.silence);
    const last = this.arrivals.at(-1);
    this.shownAt = now;
    if (!last) return this.shown;
    const rate = this.pace(now, expectedPace) * TICKS_PER_SECOND;
    const target = last.tick + (now - last.at - LAG.seconds) * rate - LAG.ticks;
    this.shown = clamp(approach(this.shown + rate * dt, target, dt, STEERING_LAG), this.shown, last.tick);
    return this.shown;
  }
}
