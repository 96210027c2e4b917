import { RenderContainer, type CanvasRenderer, type Matrix } from 'pixi.js';
import type { Line, Stamp, Surface } from './surface';
import { strokesOfTube } from './tube';

type Context = CanvasRenderer['canvasContext']['activeContext'];

/** Lines that follow one another and look alike, such as a ring's. They are stroked as one path. */
type Tube = [Line, ...Line[]];

const looksAlike = (a: Line, b: Line): boolean =>
  a.color === b.color && a.width === b.width && a.alpha === b.alpha;

/** For the Canvas renderer: it draws straight on the canvas, since keeping a sprite costs more than drawing it. */
export class PenSurface implements Surface {
  readonly container = new RenderContainer((renderer) => {
    this.draw((renderer as unknown as CanvasRenderer).canvasContext.activeContext);
  });

  private marks: (Stamp | Tube)[] = [];
  private finished: (Stamp | Tube)[] = [];

  stamp(stamp: Stamp): void {
    this.marks.push(stamp);
  }

  line(line: Line): void {
    const last = this.marks.at(-1);
    if (Array.isArray(last) && looksAlike(last[0], line)) last.push(line);
    else this.marks.push([line]);
  }

  finish(): void {
    this.finished = this.marks;
    this.marks = [];
  }

  destroy(): void {
    this.container.destroy();
  }

  private draw(pen: Context): void {
    // It is only ever scaled evenly and moved.
    const world = this.container.worldTransform;
    pen.save();
    pen.lineJoin = 'bevel';
    for (const mark of this.finished) {
      if (Array.isArray(mark)) drawTube(pen, world, mark);
      else drawStamp(pen, world, mark);
    }
    pen.restore();
  }
}

function drawStamp(pen: Context, { a: scale, tx, ty }: Matrix, stamp: Stamp): void {
  const { art, x, y, rotation, scaleX, scaleY } = stamp;
  const cos = Math.cos(rotation) * scale;
  const sin = Math.sin(rotation) * scale;
  pen.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x * scale + tx, y * scale + ty);
  pen.globalAlpha = stamp.alpha;
  pen.imageSmoothingEnabled = art.isFiltered;
  pen.drawImage(art.canvas, art.left, art.top, art.width, art.height);
}

function drawTube(pen: Context, { a: scale, tx, ty }: Matrix, tube: Tube): void {
  const [{ color, width, alpha }] = tube;
  pen.setTransform(scale, 0, 0, scale, tx, ty);
  pen.beginPath();
  let end: Line['to'] | undefined;
  for (const { from, to } of tube) {
    if (from.x !== end?.x || from.y !== end.y) pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    end = to;
  }
  pen.globalAlpha = alpha;
  for (const { ink, share } of strokesOfTube(color, width * scale)) {
    pen.strokeStyle = ink;
    pen.lineWidth = width * share;
    pen.stroke();
  }
}
