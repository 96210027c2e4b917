import { FIELD_HEIGHT, FIELD_WIDTH, WALLS, type WallMode } from '@shared/content/field';
import { Container } from 'pixi.js';
import { band, type Breadth } from '../breadth';
import type { BattleFrame } from '../frame';
import type { Land } from '../land';
import { fade, INK, mix, WHITE } from '../paint/color';
import { pulse, ramp } from '../paint/curves';
import { Layer } from '../paint/layer';
import {
  falloff,
  fillBox,
  horizontal,
  neon,
  spread,
  stroke,
  vertical,
  type Box,
  type Pen,
} from '../paint/pen';

export const WALL_COLORS: Record<WallMode, string> = {
  open: WHITE,
  bounce: '#ffd166',
  wrap: '#7df9ff',
  concrete: '#c3c8e6',
  spring: '#8dff7a',
  ceiling: '#ffb0f0',
};
const WIDTH = 44;
const BOUNDARY_WIDTH = 4;
const MARK_SPACING = 64;
/** The arrows fade in below the HUD. */
const MARKS_FROM = 130;
const BLOCK = { width: 18, height: 40 };
const COIL = { width: 18, pitch: 11 };
const GIRDER = 12;

type Painter = (pen: Pen, color: string) => void;

function paintArrows(pen: Pen, color: string, arrow: string, x = 15): void {
  for (let y = MARKS_FROM; y < FIELD_HEIGHT; y += MARK_SPACING) {
    const alpha = ramp(y, MARKS_FROM, MARKS_FROM * 2) * 0.7;
    stroke(pen, `M${x} ${y}${arrow}M${x + 8} ${y}${arrow}`, fade(color, alpha), 2);
  }
}

const INWARDS = 'm-3-7l6 7-6 7';

const bar =
  (top: number): Painter =>
  (pen, color) => {
    neon(pen, `M2.5 ${top}V${FIELD_HEIGHT}`, mix(color, WHITE, 0.3), 3);
    paintArrows(pen, color, INWARDS);
  };

/** Each paints the left wall. */
const SIDES: Record<WallMode, Painter | null> = {
  open: null,
  bounce: bar(0),
  ceiling: bar(WALLS.ceiling.roof ?? 0),
  wrap: (pen, color) => {
    pen.setLineDash([MARK_SPACING / 4, MARK_SPACING / 4]);
    neon(pen, `M2.5 0V${FIELD_HEIGHT}`, mix(color, WHITE, 0.3), 3);
    pen.setLineDash([]);
    paintArrows(pen, color, 'm3-7l-6 7 6 7');
  },
  concrete: (pen, color) => {
    const face = horizontal(pen, 0, BLOCK.width, [
      [0, mix(color, INK, 0.75)],
      [1, mix(color, INK, 0.35)],
    ]);
    fillBox(pen, [0, 0, BLOCK.width, FIELD_HEIGHT], face);
    for (let y = 0; y < FIELD_HEIGHT; y += BLOCK.height)
      stroke(
        pen,
        `M0 ${y}H${BLOCK.width}m-7 0v${BLOCK.height / 2}M0 ${y + BLOCK.height / 2}H${BLOCK.width}`,
        INK,
        1.6,
      );
    neon(pen, `M${BLOCK.width} 0V${FIELD_HEIGHT}`, color, 1.4);
  },
  spring: (pen, color) => {
    const turn = `l${COIL.width} ${COIL.pitch}l${-COIL.width} ${COIL.pitch}`;
    neon(pen, `M2 0${turn.repeat(Math.ceil(FIELD_HEIGHT / COIL.pitch / 2))}`, mix(color, WHITE, 0.3), 2);
    paintArrows(pen, color, INWARDS, COIL.width + 12);
  },
};

/** Where the picture goes on past an open edge: a shell that crosses this line is lost. */
function paintBoundary(pen: Pen, color: string): void {
  const ink = vertical(pen, 0, FIELD_HEIGHT, spread(...[0, 0.5, 0.6].map((alpha) => fade(color, alpha))));
  pen.setLineDash([1, 9]);
  stroke(pen, `M2 0V${FIELD_HEIGHT}`, ink, 2.4);
}

/** A girder, whose underside is where shells rebound. */
function paintGirder(pen: Pen, color: string, y: number): void {
  const brace = `l${GIRDER} ${-GIRDER}l${GIRDER} ${GIRDER}`;
  fillBox(pen, [0, y, FIELD_WIDTH, WIDTH], vertical(pen, y, y + WIDTH, falloff(color, 0.3)));
  const lattice = `M0 ${y - GIRDER}H${FIELD_WIDTH}M0 ${y}${brace.repeat(Math.ceil(FIELD_WIDTH / GIRDER / 2))}`;
  stroke(pen, lattice, fade(color, 0.45), 1.3);
  neon(pen, `M0 ${y}H${FIELD_WIDTH}`, mix(color, WHITE, 0.3), 3);
  for (let x = MARK_SPACING; x < FIELD_WIDTH; x += MARK_SPACING * 2)
    stroke(pen, `M${x} ${y + 12}l7 6 7-6`, fade(color, 0.6), 2);
}

/** The field's edges and its roof, when they do something to a shell. */
export class Walls {
  readonly container = new Container();
  private layers: Layer[] = [];
  private mode: WallMode | null = null;

  constructor(
    private readonly breadth: Breadth,
    private readonly land: Land,
  ) {}

  draw({ view, drift }: BattleFrame): void {
    if (view.round.walls !== this.mode) this.build(view.round.walls);
    this.container.alpha = this.mode === 'concrete' ? 1 : 0.7 + pulse(drift, 2.4) * 0.3;
  }

  destroy(): void {
    this.clear();
    this.container.destroy();
  }

  private clear(): void {
    for (const layer of this.layers) layer.destroy();
    this.layers = [];
  }

  private build(mode: WallMode): void {
    this.clear();
    this.mode = mode;
    const [paintSide, color, { roof }] = [SIDES[mode], WALL_COLORS[mode], WALLS[mode]];
    const { wing } = this.breadth;
    if (!paintSide && wing === 0) return;
    const width = paintSide ? WIDTH : BOUNDARY_WIDTH;
    for (const left of [0, FIELD_WIDTH - width])
      this.add([left, 0, width, FIELD_HEIGHT], (pen) => {
        if (left > 0) pen.transform(-1, 0, 0, 1, FIELD_WIDTH, 0);
        if (paintSide)
          fillBox(pen, [0, roof ?? 0, WIDTH, FIELD_HEIGHT], horizontal(pen, 0, WIDTH, falloff(color, 0.4)));
        (paintSide ?? paintBoundary)(pen, color);
      });
    if (roof === undefined) return;
    const { paintRoof, palette } = this.land;
    const top = paintRoof ? 0 : roof - GIRDER - 2;
    this.add(band(paintRoof ? wing : 0, top, roof + WIDTH - top), (pen) => {
      if (paintRoof) paintRoof(pen, palette, roof, wing);
      else paintGirder(pen, color, roof);
    });
  }

  private add(box: Box, paint: (pen: Pen) => void): void {
    const layer = new Layer(box, this.breadth.scale);
    layer.paint(paint);
    this.layers.push(layer);
    this.container.addChild(layer.sprite);
  }
}
