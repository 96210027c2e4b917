import type { Point } from '@shared/math';
import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { TURN } from './curves';
import { createPen, type Box } from './pen';
import {
  DISC_RADIUS,
  GLOW,
  LINE,
  LINE_SIZE,
  SOLID,
  WIDE_GLOW,
  WIDE_GLOW_RADIUS,
  type Stencil,
} from './stencils';

/** Sharp stencils are baked larger than they are shown, so that they stay clean when turned. */
const OVERSAMPLING = 1.75;
/** A neon tube's bright part is this share of its whole width. */
const TUBE_SHARE = 0.36;
const FAINTEST = 0.01;

export interface RingStyle {
  /** Its height over its width. */
  squash?: number;
  sides?: number;
  turn?: number;
  /** The share of each side that is drawn. */
  dash?: number;
}

/**
 * Draws all that moves, afresh each frame, with a pool of sprites and a cache of baked stencils.
 * Light is painted over, never added: without a GPU an additive sprite costs several times as much.
 */
export class Brush {
  readonly container = new Container();
  private readonly pool: Sprite[] = [];
  private readonly textures = new Map<object, Map<string, Texture>>();
  private used = 0;
  private shown = 0;

  constructor(private readonly scale: number) {}

  stamp<Variant extends string>(
    stencil: Stencil<Variant>,
    variant: Variant,
    at: Point,
    alpha = 1,
    rotation = 0,
    scaleX = 1,
    scaleY = scaleX,
  ): void {
    if (alpha < FAINTEST) return;
    const [left, top, width, height] = stencil.box;
    const texture = this.bake(stencil, variant);
    const sprite = this.take(texture, alpha, rotation);
    sprite.anchor.set(-left / width, -top / height);
    sprite.position.set(at.x, at.y);
    sprite.scale.set((scaleX * width) / texture.width, (scaleY * height) / texture.height);
  }

  /** Stamps a large stencil upright, pixel for pixel, which costs a fraction as much. */
  copy<Variant extends string>(stencil: Stencil<Variant>, variant: Variant, at: Point, alpha = 1): void {
    if (alpha < FAINTEST) return;
    const { scale } = this;
    const [left, top] = stencil.box;
    const sprite = this.take(this.bake(stencil, variant, true), alpha, 0);
    sprite.anchor.set(0);
    sprite.position.set(Math.round((at.x + left) * scale) / scale, Math.round((at.y + top) * scale) / scale);
    sprite.scale.set(1 / scale);
  }

  /** Stamps one of the round stencils at a radius. */
  disc(stencil: Stencil, color: string, at: Point, radius: number, alpha = 1, rotation = 0): void {
    this.stamp(stencil, color, at, alpha, rotation, radius / DISC_RADIUS);
  }

  glow(color: string, at: Point, radius: number, alpha = 1, squash = 1): void {
    const [stencil, scale] =
      radius > WIDE_GLOW_RADIUS ? [WIDE_GLOW, radius / WIDE_GLOW_RADIUS] : [GLOW, radius / DISC_RADIUS];
    this.stamp(stencil, color, at, alpha, 0, scale, scale * squash);
  }

  line(color: string, from: Point, to: Point, width: number, alpha = 1): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const thickness = width / TUBE_SHARE / LINE_SIZE;
    this.stamp(LINE, color, from, alpha, Math.atan2(dy, dx), Math.hypot(dx, dy) / LINE_SIZE, thickness);
  }

  /** A curve of `steps` lines, through the points that `pointAt` gives from 0 to 1. */
  curve(color: string, pointAt: (share: number) => Point, steps: number, width: number, alpha = 1): void {
    let from = pointAt(0);
    for (let step = 1; step <= steps; step++) {
      const to = pointAt(step / steps);
      this.line(color, from, to, width, alpha);
      from = to;
    }
  }

  /** Made of short lines: one large sprite would cost all the pixels inside it too. */
  ring(color: string, at: Point, radius: number, width: number, alpha = 1, style: RingStyle = {}): void {
    if (alpha < FAINTEST) return;
    const { squash = 1, sides = Math.ceil(10 + Math.sqrt(radius) * 1.7), turn = 0, dash = 1 } = style;
    const corner = (side: number): Point => {
      const angle = turn + (side / sides) * TURN;
      return { x: at.x + Math.cos(angle) * radius, y: at.y + Math.sin(angle) * radius * squash };
    };
    for (let side = 0; side < sides; side++)
      this.line(color, corner(side), corner(side + dash), width, alpha);
  }

  box(color: string, [x, y, width, height]: Box, alpha = 1): void {
    if (width > 0) this.stamp(SOLID, color, { x, y }, alpha, 0, width, height);
  }

  /** Ends the frame: hides the sprites that it did not need. */
  finish(): void {
    for (const sprite of this.pool.slice(this.used, this.shown)) sprite.visible = false;
    this.shown = this.used;
    this.used = 0;
  }

  destroy(): void {
    this.container.destroy({ children: true });
    for (const variants of this.textures.values())
      for (const texture of variants.values()) texture.destroy(true);
  }

  private take(texture: Texture, alpha: number, rotation: number): Sprite {
    const sprite = (this.pool[this.used++] ??= this.container.addChild(new Sprite()));
    sprite.texture = texture;
    sprite.rotation = rotation;
    sprite.alpha = Math.min(1, alpha);
    sprite.visible = true;
    return sprite;
  }

  private bake<Variant extends string>(
    stencil: Stencil<Variant>,
    variant: Variant,
    isExact = false,
  ): Texture {
    const key = isExact ? `exact ${variant}` : variant;
    const variants = this.textures.get(stencil) ?? new Map<string, Texture>();
    const baked = variants.get(key);
    if (baked) return baked;

    const [left, top, width, height] = stencil.box;
    const density = isExact ? this.scale : stencil.soft ? 1 : this.scale * OVERSAMPLING;
    const pen = createPen(Math.ceil(width * density), Math.ceil(height * density));
    pen.scale(pen.canvas.width / width, pen.canvas.height / height);
    pen.translate(-left, -top);
    stencil.paint(pen, variant);
    const scaleMode = isExact || stencil.unfiltered ? 'nearest' : 'linear';
    const texture = new Texture({
      source: new CanvasSource({ resource: pen.canvas, resolution: 1, scaleMode }),
    });
    this.textures.set(stencil, variants.set(key, texture));
    return texture;
  }
}
