import { FIELD_WIDTH } from '@shared/content/field';
import type { Point } from '@shared/math';
import type { TerrainView } from '@shared/view';
import type { Sprite } from 'pixi.js';
import type { Palette } from '../backdrop/palettes';
import { band, intoWings, type Breadth } from '../breadth';
import { STAGE_HEIGHT, type Frame } from '../frame';
import type { Land } from '../land';
import { fade, mix, WHITE } from '../paint/color';
import { DirtyStrips } from '../paint/dirtyStrips';
import { Layer, type Span } from '../paint/layer';
import {
  createPen,
  fillBox,
  FINE_LINE,
  polyline,
  releasePen,
  stroke,
  vertical,
  type Pen,
} from '../paint/pen';
import { boundariesAt, markChanges, traceOutlines, type Landform } from './outline';
import { outskirtsAt, shadeOutskirts, SPILL } from './outskirts';
import { GROUND_TOP, paintBedrock, paintRock } from './rock';

/** How far the rim's glow spreads sideways, and how deep its light soaks in. */
const RIM_REACH = 10;
const SOAK_DEPTH = 90;
const SOAK_PIXELS = 3;
/** The most that is repainted in a frame, in units of width. A wider collapse moves in turns. */
const REPAINT_WIDTH = 400;
/** Clods and holes narrower than this get a hairline, not the rim's glow: a rupture makes hundreds. */
const RUBBLE_WIDTH = 36;
/** Wide enough that a shape which is cut short by the tracing is never taken for rubble where it shows. */
const TRACE_MARGIN = RUBBLE_WIDTH + RIM_REACH;

function isRubble(loop: Point[]): boolean {
  const xs = loop.map(({ x }) => x);
  return Math.max(...xs) - Math.min(...xs) < RUBBLE_WIDTH;
}

/** The terrain, baked, and repainted only in the columns that change. */
export class Ground {
  readonly sprite: Sprite;
  private readonly scale: number;
  private readonly wing: number;
  private readonly layer: Layer;
  private readonly palette: Palette;
  private readonly rock: Pen;
  private readonly soak: Pen;
  private readonly dirty = new DirtyStrips();
  private first: TerrainView | null = null;
  private painted: TerrainView | null = null;

  constructor(
    { scale, wing }: Breadth,
    { palette, paintRemains }: Land,
    private readonly seed: number,
    private readonly base: 'bedrock' | 'bottomless',
  ) {
    this.scale = scale;
    this.wing = wing;
    this.palette = palette;
    this.layer = new Layer(band(wing, GROUND_TOP, STAGE_HEIGHT - GROUND_TOP), scale);
    this.sprite = this.layer.sprite;

    this.rock = createPen(this.sprite.texture.width, this.sprite.texture.height, true);
    this.rock.setTransform(scale, 0, 0, scale, Math.round(wing * scale), -Math.round(GROUND_TOP * scale));
    paintRock(this.rock, palette, seed, wing);
    paintRemains?.(this.rock, palette, seed, wing);
    if (base === 'bedrock') paintBedrock(this.rock, palette, wing);

    const depth = Math.ceil(SOAK_DEPTH * scale);
    this.soak = createPen(SOAK_PIXELS, depth);
    const light = vertical(this.soak, 0, depth, [
      [0, fade(palette.rim, 0.56)],
      [0.12, fade(mix(palette.rim, palette.wire, 0.5), 0.32)],
      [0.45, fade(palette.wire, 0.08)],
      [1, fade(palette.wire, 0)],
    ]);
    fillBox(this.soak, [0, 0, SOAK_PIXELS, depth], light);
  }

  draw(terrain: TerrainView, { isLast }: Frame): void {
    const before = this.painted;
    this.painted = terrain;
    if (before)
      markChanges(before, terrain, (x) => {
        this.dirty.mark(x - RUBBLE_WIDTH, x + RUBBLE_WIDTH);
      });
    else this.dirty.mark(0, FIELD_WIDTH);
    const first = (this.first ??= terrain);
    const beyond = this.wing > 0 ? (x: number) => outskirtsAt(first, terrain, this.seed, x) : undefined;
    const spill = Math.ceil(before ? Math.min(this.wing, SPILL + RIM_REACH) : this.wing);
    for (const stale of this.dirty.take(before && !isLast ? REPAINT_WIDTH : Infinity)) {
      const span = intoWings(stale, spill);
      this.layer.paint((pen) => {
        this.paint(pen, { ...terrain, beyond }, span);
      }, span);
    }
  }

  destroy(): void {
    this.layer.destroy();
    releasePen(this.rock);
    releasePen(this.soak);
  }

  private paint(pen: Pen, terrain: Landform, span: Span): void {
    const outline = new Path2D();
    const rubble = new Path2D();
    for (const loop of traceOutlines(terrain, span.left - TRACE_MARGIN, span.right + TRACE_MARGIN)) {
      polyline(loop, isRubble(loop) ? rubble : outline).closePath();
    }
    const dirt = new Path2D(outline);
    dirt.addPath(rubble);
    pen.fill(dirt, 'evenodd');

    pen.save();
    pen.resetTransform();
    pen.globalCompositeOperation = 'source-atop';
    pen.drawImage(this.rock.canvas, 0, 0);
    this.paintSoak(pen, terrain, span);
    pen.restore();

    const { rim } = this.palette;
    stroke(pen, rubble, fade(rim, 0.8), 1 / this.scale);
    stroke(pen, outline, fade(rim, 0.12), 16);
    stroke(pen, outline, fade(rim, 0.3), 8);
    stroke(pen, outline, rim, 3.4);
    stroke(pen, outline, mix(rim, WHITE, 0.75), FINE_LINE);
    if (this.wing > 0 && this.base === 'bedrock') shadeOutskirts(pen, this.wing);
  }

  /** Lights the dirt under each column's top, rubble aside. Works in pixels, so that every strip is a plain copy. */
  private paintSoak(pen: Pen, terrain: Landform, { left, right }: Span): void {
    const first = Math.floor((left * this.scale) / SOAK_PIXELS) * SOAK_PIXELS;
    for (let pixel = first; pixel < right * this.scale; pixel += SOAK_PIXELS) {
      const boundaries = boundariesAt(terrain, (pixel + SOAK_PIXELS / 2) / this.scale);
      const top =
        boundaries.find((y, index) => index % 2 === 0 && (boundaries[index + 1] ?? y) - y > RUBBLE_WIDTH) ??
        0;
      pen.drawImage(
        this.soak.canvas,
        pixel + Math.round(this.wing * this.scale),
        Math.floor((top - GROUND_TOP) * this.scale),
      );
    }
  }
}
