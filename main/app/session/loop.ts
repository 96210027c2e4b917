/** A longer gap is a stall or a sleep. The time is dropped, so that nothing rushes to catch up. */
const LONGEST_GAP_MS = 100;
/** No screen would show ticks that came closer than this, so they are run in batches. */
const SHORTEST_WAIT_MS = 10;

interface Ticker {
  /** Ticks a second; 0 while there is nothing to do. */
  rate: () => number;
  run: (ticks: number) => void;
}

/** Turns real time into ticks. It holds no timer while the rate is 0. */
export class Loop {
  private timer: NodeJS.Timeout | null = null;
  private wokeAt = 0;
  /** The fraction of a tick that is carried over, so that late timers do not slow the game. */
  private owed = 0;

  constructor(private readonly ticker: Ticker) {}

  /** Call whenever the rate may have left or reached 0. */
  update(): void {
    if (this.ticker.rate() === 0) {
      if (this.timer) clearTimeout(this.timer);
      this.timer = null;
    } else if (!this.timer) {
      this.wokeAt = performance.now();
      this.owed = 0;
      this.schedule();
    }
  }

  private schedule(): void {
    const dueAt = this.wokeAt + ((1 - this.owed) * 1000) / this.ticker.rate();
    const wait = Math.max(dueAt, this.wokeAt + SHORTEST_WAIT_MS) - performance.now();
    this.timer = setTimeout(this.wake, Math.max(1, Math.ceil(wait)));
  }

  private readonly wake = (): void => {
    const now = performance.now();
    const gap = now - this.wokeAt;
    this.wokeAt = now;
    this.owed += gap > LONGEST_GAP_MS ? 1 : (gap * this.ticker.rate()) / 1000;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    this.ticker.run(ticks);
    if (this.timer && this.ticker.rate() > 0) this.schedule();
    else this.timer = null;
  };
}
