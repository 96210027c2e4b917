import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { createPen, releasePen, type Box, type Pen } from './pen';

export interface Span {
  left: number;
  right: number;
}

/** A baked part of the picture. Its pixels map one to one on the screen's, which is the cheapest blit there is. */
export class Layer {
  readonly sprite: Sprite;
  private readonly pen: Pen;
  private readonly origin: { x: number; y: number };

  /** `scale` is in pixels to the unit. */
  constructor(
    [x, y, width, height]: Box,
    private readonly scale: number,
    opaque = false,
  ) {
    this.origin = { x: Math.round(x * scale), y: Math.round(y * scale) };
    this.pen = createPen(Math.ceil(width * scale), Math.ceil(height * scale), opaque);
    const source = new CanvasSource({ resource: this.pen.canvas, resolution: 1, scaleMode: 'nearest' });
    this.sprite = new Sprite({
      texture: new Texture({ source }),
      scale: 1 / scale,
      x: this.origin.x / scale,
      y: this.origin.y / scale,
    });
  }

  /** Clears the layer, or only the columns of `span`, and paints it again in field units. */
  paint(draw: (pen: Pen) => void, span?: Span): void {
    const { pen, scale, origin } = this;
    const left = span ? Math.floor(span.left * scale) - origin.x : 0;
    const right = span ? Math.ceil(span.right * scale) - origin.x : pen.canvas.width;
    pen.save();
    pen.clearRect(left, 0, right - left, pen.canvas.height);
    pen.beginPath();
    pen.rect(left, 0, right - left, pen.canvas.height);
    pen.clip();
    pen.setTransform(scale, 0, 0, scale, -origin.x, -origin.y);
    draw(pen);
    pen.restore();
    this.sprite.texture.source.update();
  }

  destroy(): void {
    this.sprite.destroy({ texture: true, textureSource: true });
    releasePen(this.pen);
  }
}
