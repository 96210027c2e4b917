import { FIELD_HEIGHT, FIELD_WIDTH, type WallMode } from '@shared/content/field';
import { Container } from 'pixi.js';
import type { Frame } from '../frame';
import { fade, mix, WHITE } from '../paint/color';
import { pulse, ramp } from '../paint/curves';
import { Layer } from '../paint/layer';
import { falloff, fillBox, horizontal, neon, stroke, type Pen } from '../paint/pen';

export const WALL_COLORS: Record<WallMode, string> = { open: WHITE, bounce: '#ffd166', wrap: '#7df9ff' };
const WIDTH = 44;
const MARK_SPACING = 64;
/** The arrows fade in below the HUD. */
const MARKS_FROM = 130;

/** Paints the left wall. One that bounces is a solid bar with arrows that point back in; one that wraps is dashed, and its arrows lead out. */
function paintWall(pen: Pen, mode: WallMode): void {
  const color = WALL_COLORS[mode];
  fillBox(pen, [0, 0, WIDTH, FIELD_HEIGHT], horizontal(pen, 0, WIDTH, falloff(color, 0.4)));
  if (mode === 'wrap') pen.setLineDash([MARK_SPACING / 4, MARK_SPACING / 4]);
  neon(pen, `M2.5 0V${FIELD_HEIGHT}`, mix(color, WHITE, 0.3), 3);
  pen.setLineDash([]);
  const arrow = mode === 'bounce' ? 'm-3-7l6 7-6 7' : 'm3-7l-6 7 6 7';
  for (let y = MARKS_FROM; y < FIELD_HEIGHT; y += MARK_SPACING) {
    const alpha = ramp(y, MARKS_FROM, MARKS_FROM * 2) * 0.7;
    stroke(pen, `M15 ${y}${arrow}M23 ${y}${arrow}`, fade(color, alpha), 2);
  }
}

/** The field's two edges, when they do something to a shell. */
export class Walls {
  readonly container = new Container();
  private readonly layers: Layer[];

  constructor(scale: number, mode: WallMode) {
    this.layers = (mode === 'open' ? [] : [0, FIELD_WIDTH - WIDTH]).map((left) => {
      const layer = new Layer([left, 0, WIDTH, FIELD_HEIGHT], scale);
      layer.paint((pen) => {
        if (left > 0) pen.transform(-1, 0, 0, 1, FIELD_WIDTH, 0);
        paintWall(pen, mode);
      });
      this.container.addChild(layer.sprite);
      return layer;
    });
  }

  draw({ drift }: Frame): void {
    this.container.alpha = 0.7 + pulse(drift, 2.4) * 0.3;
  }

  destroy(): void {
    for (const layer of this.layers) layer.destroy();
    this.container.destroy();
  }
}
