// Draws on a demonstration's canvas in field coordinates.
import type { Tint } from '@shared/content/cracks';
import { SET } from '@shared/demonstration';
import { clamp, type Point } from '@shared/math';

export const INK = {
  night: '#0b0420',
  dusk: '#571a70',
  ground: '#140834',
  skyline: '#ff4fa7',
  own: '#35e7ff',
  foe: '#ff8f4a',
  text: '#f6efff',
  faint: '#a08dd0',
  flame: '#ffd05a',
  good: '#5dffb0',
  bad: '#ff6678',
  occult: '#b388ff',
};

/** In CSS pixels, whatever the size of the picture. */
const LETTERING = { least: 11, most: 20, shareOfWidth: 0.06 };

export class Pen {
  /** Sizes the canvas for `width` CSS pixels. */
  static over(canvas: HTMLCanvasElement, width: number, tints: Record<Tint, string>): Pen | null {
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) return null;
    canvas.width = Math.round(width * devicePixelRatio);
    const scale = canvas.width / SET.width;
    canvas.height = Math.round(SET.height * scale);
    context.setTransform(scale, 0, 0, scale, 0, -SET.top * scale);
    const letters = clamp(width * LETTERING.shareOfWidth, LETTERING.least, LETTERING.most);
    return new Pen(context, tints, (letters * SET.width) / width);
  }

  private readonly sky: CanvasGradient;

  private constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly tints: Record<Tint, string>,
    /** The height of a line of text. */
    readonly em: number,
  ) {
    const { fontFamily } = getComputedStyle(context.canvas);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', font: `700 ${em}px ${fontFamily}` });
    this.sky = context.createLinearGradient(0, SET.top, 0, SET.top + SET.height * 0.7);
    this.sky.addColorStop(0, INK.night);
    this.sky.addColorStop(1, INK.dusk);
  }

  clear(): void {
    this.context.fillStyle = this.sky;
    this.context.fillRect(0, SET.top, SET.width, SET.height + 1);
  }

  faded(opacity: number, draw: () => void): void {
    this.context.globalAlpha = clamp(opacity, 0, 1);
    draw();
    this.context.globalAlpha = 1;
  }

  /** Adds its light to what is under it. */
  glowing(draw: () => void): void {
    this.context.globalCompositeOperation = 'lighter';
    draw();
    this.context.globalCompositeOperation = 'source-over';
  }

  line(points: readonly Point[], color: string, width: number): void {
    this.trace(points);
    this.stroke(color, width);
  }

  shape(points: readonly Point[], color: string): void {
    this.trace(points);
    this.fill(color);
  }

  box({ x, y }: Point, width: number, height: number, color: string): void {
    this.context.fillStyle = color;
    this.context.fillRect(x, y, width, height);
  }

  disc(centre: Point, radius: number, color: string): void {
    this.circle(centre, radius);
    this.fill(color);
  }

  ring(centre: Point, radius: number, color: string, width: number): void {
    this.circle(centre, radius);
    this.stroke(color, width);
  }

  /** Centred on `x` with its baseline at `y`, but kept inside the picture. */
  write(text: string, { x, y }: Point, color: string): void {
    const { context, em } = this;
    const { width } = context.measureText(text);
    const left = clamp(x - width / 2, em / 3, SET.width - width - em / 3);
    const baseline = clamp(y, SET.top + em, SET.top + SET.height - em / 3);
    Object.assign(context, { strokeStyle: INK.night, lineWidth: em / 5, fillStyle: color });
    context.strokeText(text, left, baseline);
    context.fillText(text, left, baseline);
  }

  private trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }

  private circle({ x, y }: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  }

  private stroke(color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke();
  }

  private fill(color: string): void {
    this.context.fillStyle = color;
    this.context.fill();
  }
}
