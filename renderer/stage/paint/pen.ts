// Helpers for baking art with the 2D canvas.
import type { Point } from '@shared/math';
import { fade } from './color';
import { TURN } from './curves';

export type Pen = CanvasRenderingContext2D;
export type Box = readonly [x: number, y: number, width: number, height: number];
type Ink = string | CanvasGradient | CanvasPattern;
type Stops = readonly (readonly [offset: number, color: string])[];

/** In units. At 1280 × 720 it is just under a pixel, where a stroke costs a quarter as much. */
export const FINE_LINE = 1.24;

export function penOf(canvas: HTMLCanvasElement, opaque = false): Pen {
  const pen = canvas.getContext('2d', { alpha: !opaque });
  if (!pen) throw new Error('This computer could not provide a 2D canvas.');
  return pen;
}

export function createPen(width: number, height: number, opaque = false): Pen {
  return penOf(Object.assign(document.createElement('canvas'), { width, height }), opaque);
}

/** Gives a canvas's memory back now, not whenever the collector next runs. */
export function releasePen({ canvas }: Pick<Pen, 'canvas'>): void {
  canvas.width = canvas.height = 0;
}

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

export const spread = (...colors: string[]): Stops =>
  colors.map((color, index) => [index / (colors.length - 1), color]);

/** One colour that dies away as light does. */
export const falloff = (color: string, alpha = 1): Stops =>
  spread(...[1, 0.6, 0.33, 0.16, 0.06, 0.015, 0].map((share) => fade(color, alpha * share)));

export const vertical = (pen: Pen, top: number, bottom: number, stops: Stops): CanvasGradient =>
  withStops(pen.createLinearGradient(0, top, 0, bottom), stops);

export const horizontal = (pen: Pen, left: number, right: number, stops: Stops): CanvasGradient =>
  withStops(pen.createLinearGradient(left, 0, right, 0), stops);

export const radial = (pen: Pen, x: number, y: number, radius: number, stops: Stops): CanvasGradient =>
  withStops(pen.createRadialGradient(x, y, 0, x, y, radius), stops);

export function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

export function polyline(points: readonly Point[], path = new Path2D()): Path2D {
  points.forEach(({ x, y }, index) => {
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  });
  return path;
}

/** The outline of a line whose width changes along it. */
export function ribbon(points: readonly Point[], widthAt: (share: number, index: number) => number): Path2D {
  const left: Point[] = [];
  const right: Point[] = [];
  points.forEach((point, index) => {
    const [before, after] = [points[index - 1] ?? point, points[index + 1] ?? point];
    const [dx, dy] = [after.x - before.x, after.y - before.y];
    const reach = widthAt(index / (points.length - 1), index) / 2 / (Math.hypot(dx, dy) || 1);
    left.push({ x: point.x + dy * reach, y: point.y - dx * reach });
    right.push({ x: point.x - dy * reach, y: point.y + dx * reach });
  });
  return polyline(left.concat(right.reverse()));
}

const toPath = (shape: Path2D | string): Path2D => (typeof shape === 'string' ? new Path2D(shape) : shape);

export function fill(pen: Pen, shape: Path2D | string, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(toPath(shape));
}

export function fillBox(pen: Pen, box: Box, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fillRect(...box);
}

export function stroke(pen: Pen, shape: Path2D | string, ink: Ink, width: number): void {
  pen.lineJoin = pen.lineCap = 'round';
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(toPath(shape));
}

/** A stroke with a halo, made of wider strokes because a blur is too slow without a GPU. */
export function neon(pen: Pen, shape: Path2D | string, color: string, width: number): void {
  stroke(pen, shape, fade(color, 0.1), width + 5);
  stroke(pen, shape, fade(color, 0.22), width + 2.2);
  stroke(pen, shape, color, width);
}

/** Paints an oval of light. */
export function haze(pen: Pen, { x, y }: Point, width: number, height: number, stops: Stops): void {
  pen.save();
  pen.transform(width, 0, 0, height, x, y);
  fillBox(pen, [-1, -1, 2, 2], radial(pen, 0, 0, 1, stops));
  pen.restore();
}
