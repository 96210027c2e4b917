import { FIELD_WIDTH } from '@shared/content/field';
import type { Span } from './layer';

const STRIP_WIDTH = 50;
const STRIPS = FIELD_WIDTH / STRIP_WIDTH;

/** Which columns of a layer are out of date. */
export class DirtyStrips {
  private readonly dirty = new Array<boolean>(STRIPS).fill(false);
  private cursor = 0;

  mark(left: number, right: number): void {
    this.dirty.fill(
      true,
      Math.max(0, Math.floor(left / STRIP_WIDTH)),
      Math.max(0, Math.floor(right / STRIP_WIDTH) + 1),
    );
  }

  /** Hands out up to `mostWidth` units to repaint. The next call goes on from there, so that no strip starves. */
  take(mostWidth = Infinity): Span[] {
    const spans: Span[] = [];
    const start = this.cursor;
    this.cursor = 0;
    for (let step = 0, width = 0; step < STRIPS; step++) {
      const strip = (start + step) % STRIPS;
      if (!this.dirty[strip]) continue;
      if (width >= mostWidth) {
        this.cursor = strip;
        break;
      }
      this.dirty[strip] = false;
      width += STRIP_WIDTH;
      const left = strip * STRIP_WIDTH;
      const last = spans.at(-1);
      if (last?.right === left) last.right += STRIP_WIDTH;
      else spans.push({ left, right: left + STRIP_WIDTH });
    }
    return spans;
  }
}
