import type { Point } from '@shared/math';
import type { Container } from 'pixi.js';
import type { Breadth } from '../breadth';
import { TURN } from './curves';
import { createPen, releasePen, type Box } from './pen';
import { PenSurface } from './penSurface';
import { SpriteSurface } from './spriteSurface';
import {
  DISC_RADIUS,
  GLOW,
  glowOfSize,
  LINE,
  LINE_SIZE,
  SOLID,
  WIDE_GLOW,
  WIDE_GLOW_RADIUS,
  type Stencil,
} from './stencils';
import type { Baked, Surface } from './surface';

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
 * Draws all that moves, afresh each frame, from a cache of baked stencils.
 * Light is painted over, never added: without a GPU an additive sprite costs several times as much.
 */
export class Brush {
  readonly container: Container;
  private readonly scale: number;
  private readonly isCostlyToScale: boolean;
  private readonly surface: Surface;
  private readonly baked = {
    scaled: new Map<object, Map<string, Baked>>(),
    exact: new Map<object, Map<string, Baked>>(),
  };

  constructor({ scale, display }: Breadth) {
    this.scale = scale;
    this.isCostlyToScale = display === 'canvas';
    this.surface = display === 'canvas' ? new PenSurface() : new SpriteSurface();
    this.container = this.surface.container;
  }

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
    const art = this.bake(stencil, variant, 'scaled');
    this.surface.stamp({ art, x: at.x, y: at.y, alpha: Math.min(1, alpha), rotation, scaleX, scaleY });
  }

  /** Stamps a large stencil upright, pixel for pixel, which costs a fraction as much. */
  copy<Variant extends string>(stencil: Stencil<Variant>, variant: Variant, at: Point, alpha = 1): void {
    if (alpha < FAINTEST) return;
    const { scale } = this;
    const art = this.bake(stencil, variant, 'exact');
    const x = Math.round((at.x + art.left) * scale) / scale - art.left;
    const y = Math.round((at.y + art.top) * scale) / scale - art.top;
    this.surface.stamp({ art, x, y, alpha: Math.min(1, alpha), rotation: 0, scaleX: 1, scaleY: 1 });
  }

  /** Stamps one of the round stencils at a radius. */
  disc(stencil: Stencil, color: string, at: Point, radius: number, alpha = 1, rotation = 0): void {
    this.stamp(stencil, color, at, alpha, rotation, radius / DISC_RADIUS);
  }

  glow(color: string, at: Point, radius: number, alpha = 1, squash = 1): void {
    const ready = this.isCostlyToScale && squash === 1 && glowOfSize(radius);
    if (ready) {
      this.copy(ready, color, at, alpha);
      return;
    }
    const [stencil, scale] =
      radius > WIDE_GLOW_RADIUS ? [WIDE_GLOW, radius / WIDE_GLOW_RADIUS] : [GLOW, radius / DISC_RADIUS];
    this.stamp(stencil, color, at, alpha, 0, scale, scale * squash);
  }

  line(color: string, from: Point, to: Point, width: number, alpha = 1): void {
    if (alpha < FAINTEST || width <= 0) return;
    if (this.surface.line) {
      this.surface.line({ color, from, to, width, alpha: Math.min(1, alpha) });
      return;
    }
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

  /** Never one large stamp, which would cost all the pixels inside it too. */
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

  /** Ends the frame. */
  finish(): void {
    this.surface.finish();
  }

  destroy(): void {
    this.surface.destroy();
    for (const variants of [...this.baked.scaled.values(), ...this.baked.exact.values()])
      for (const art of variants.values()) releasePen(art);
  }

  private bake<Variant extends string>(
    stencil: Stencil<Variant>,
    variant: Variant,
    fit: keyof Brush['baked'],
  ): Baked {
    const variants = this.baked[fit].get(stencil) ?? new Map<string, Baked>();
    const known = variants.get(variant);
    if (known) return known;

    const [left, top, width, height] = stencil.box;
    const isExact = fit === 'exact';
    const density = isExact ? this.scale : stencil.soft ? 1 : this.scale * OVERSAMPLING;
    const pen = createPen(Math.ceil(width * density), Math.ceil(height * density));
    const { canvas } = pen;
    pen.scale(canvas.width / width, canvas.height / height);
    pen.translate(-left, -top);
    stencil.paint(pen, variant);
    const size = isExact
      ? { width: canvas.width / density, height: canvas.height / density }
      : { width, height };
    const art = { canvas, left, top, ...size, isFiltered: !isExact && !stencil.unfiltered };
    this.baked[fit].set(stencil, variants.set(variant, art));
    return art;
  }
}
