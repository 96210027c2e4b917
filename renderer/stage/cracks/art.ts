import { TINT_GLYPHS } from '@renderer/theme/tints';
import { TINTS, type Tint } from '@shared/content/cracks';
import { lerp } from '@shared/math';
import type { TerrainView } from '@shared/view';
import { boundariesAt } from '../ground/outline';
import type { Span } from '../paint/layer';
import { fade, INK, mix, WHITE } from '../paint/color';
import {
  circle,
  falloff,
  fill,
  fillBox,
  createPen,
  neon,
  polyline,
  radial,
  ribbon,
  stroke,
  type Pen,
} from '../paint/pen';
import { square, type Stencil } from '../paint/stencils';
import { pointAlong, type Vein } from './veins';

export const GLASS = '#cfeeff';
/** How far a vein's paint reaches from its line. */
export const VEIN_REACH = 30;

const AIR_STEP = 5;

/** How a vein is painted. `lit` and `dim` are the cracks that the player's shell would and would not seal. */
export type Finish = 'plain' | 'lit' | 'dim' | 'burning' | 'glass' | 'cold';

export interface Coat {
  vein: Vein;
  finish: Finish;
  color: string;
}

const FINISHES: Record<
  Finish,
  { halo: number; swell: number; body: (color: string) => string; core: number }
> = {
  plain: { halo: 0.28, swell: 0.4, body: (color) => color, core: 0.65 },
  lit: { halo: 0.42, swell: 1.6, body: (color) => color, core: 1 },
  dim: { halo: 0.19, swell: 0.4, body: (color) => mix(color, INK, 0.22), core: 0.22 },
  burning: { halo: 0.4, swell: 1.6, body: (color) => mix(color, WHITE, 0.45), core: 1 },
  glass: { halo: 0.3, swell: 1.6, body: () => GLASS, core: 1 },
  cold: { halo: 0.06, swell: 0.6, body: () => '#44558f', core: 0.35 },
};

/** Paints veins into the baked layer, each pass over them all, so that joints do not show. */
export class VeinPainter {
  private readonly halos = new Map<string, HTMLCanvasElement>();

  constructor(private readonly scale: number) {}

  paint(pen: Pen, coats: readonly Coat[]): void {
    this.paintHalos(pen, coats);
    const outline = ({ vein, finish }: Coat, share: number): Path2D => {
      const swell = vein.kind === 'trunk' ? FINISHES[finish].swell : 0;
      // Alternate points pinch in, as a real fracture opens and closes.
      return ribbon(
        vein.points,
        (along, index) =>
          (lerp(vein.startWidth, vein.endWidth, along) + swell) * share * (index % 2 ? 0.8 : 1.1),
      );
    };
    const bodyOf = ({ finish, color }: Coat): string => FINISHES[finish].body(color);
    // Merges outnumber all else in a dense crack. A line one pixel wide is both the finest and the quickest.
    const merges = new Map<string, Path2D>();
    for (const coat of coats) {
      if (coat.vein.kind === 'merge')
        merges.set(bodyOf(coat), polyline(coat.vein.points, merges.get(bodyOf(coat))));
    }
    for (const [color, path] of merges) stroke(pen, path, fade(color, 0.22), 1 / this.scale);

    for (const coat of coats) {
      if (coat.vein.kind === 'merge') continue;
      const body = bodyOf(coat);
      fill(pen, outline(coat, 1), body);
      if (coat.vein.cell.whispering && coat.vein.kind === 'trunk')
        paintThorn(pen, coat.vein, mix(body, WHITE, 0.4));
    }
    for (const coat of coats)
      if (coat.vein.kind === 'trunk') fill(pen, outline(coat, 0.4), fade(WHITE, FINISHES[coat.finish].core));
  }

  private paintHalos(pen: Pen, coats: readonly Coat[]): void {
    const { e: shiftX, f: shiftY } = pen.getTransform();
    pen.save();
    pen.resetTransform();
    for (const { vein, finish, color } of coats) {
      if (vein.kind === 'merge') continue;
      const halo = this.halo(finish === 'glass' || finish === 'cold' ? GLASS : color);
      const { x, y } = pointAlong(vein, 0.5);
      pen.globalAlpha = FINISHES[finish].halo * Math.min(1.5, 0.35 + vein.endWidth * 0.3);
      const corner = -halo.width / 2;
      pen.drawImage(
        halo,
        Math.round(x * this.scale + shiftX + corner),
        Math.round(y * this.scale + shiftY + corner),
      );
    }
    pen.restore();
  }

  private halo(color: string): HTMLCanvasElement {
    const baked = this.halos.get(color);
    if (baked) return baked;
    const radius = Math.ceil((VEIN_REACH + 12) * this.scale);
    const pen = createPen(radius * 2, radius * 2);
    fillBox(pen, [0, 0, radius * 2, radius * 2], radial(pen, radius, radius, radius, falloff(color)));
    this.halos.set(color, pen.canvas);
    return pen.canvas;
  }
}

/** Wipes off whatever strayed above the ground, rim included. */
export function eraseAir(pen: Pen, terrain: TerrainView, { left, right }: Span): void {
  const air = [
    { x: right + AIR_STEP, y: 0 },
    { x: left - AIR_STEP, y: 0 },
  ];
  for (let x = left - AIR_STEP; x <= right + AIR_STEP; x += AIR_STEP)
    air.push({ x, y: (boundariesAt(terrain, x)[0] ?? 0) + 2 });
  pen.globalCompositeOperation = 'destination-out';
  fill(pen, polyline(air), INK);
}

/** A whispering crack grows thorns, so that it can be told without colour. */
function paintThorn(pen: Pen, vein: Vein, color: string): void {
  const [at, ahead] = [pointAlong(vein, 0.5), pointAlong(vein, 1)];
  const reach = (9.5 + vein.endWidth * 0.7) / Math.hypot(ahead.x - at.x, ahead.y - at.y);
  const [dx, dy] = [(ahead.x - at.x) * reach, (ahead.y - at.y) * reach];
  const thorn = [
    { x: at.x + dy - dx * 0.7, y: at.y - dx - dy * 0.7 },
    at,
    { x: at.x - dy - dx * 0.7, y: at.y + dx - dy * 0.7 },
  ];
  fill(
    pen,
    ribbon(thorn, (_, index) => (index === 1 ? 6 : 0)),
    color,
  );
}

const badge = (tint: Tint): Stencil => ({
  box: square(16),
  paint: (pen, color) => {
    fill(pen, circle(0, 0, 11.5), fade(INK, 0.88));
    pen.scale(0.8, 0.8);
    pen.translate(-12, -12);
    neon(pen, TINT_GLYPHS[tint], mix(color, WHITE, 0.2), 2.8);
  },
});
export const BADGES = Object.fromEntries(TINTS.map((tint) => [tint, badge(tint)])) as Record<Tint, Stencil>;

export const WHISPER_MARK: Stencil = {
  box: square(22),
  paint: (pen, color) => {
    const almond = 'M-15 0Q0-16 15 0Q0 16-15 0Z';
    stroke(pen, almond, fade(INK, 0.8), 7);
    fill(pen, almond, INK);
    neon(pen, `${almond}M0-9v-5M-8-7l-3-4M8-7l3-4`, color, 1.6);
    fill(pen, circle(0, 0, 5.5), color);
    fill(pen, 'M0-5.5Q3.5 0 0 5.5Q-3.5 0 0-5.5Z', INK);
  },
};
