import type { Tint } from '@shared/content/cracks';
import { FIELD_WIDTH } from '@shared/content/field';
import { distance, type Point } from '@shared/math';
import type { BattleView, TerrainView } from '@shared/view';
import type { Sprite } from 'pixi.js';
import type { Frame } from '../frame';
import { markChanges } from '../ground/outline';
import { GROUND_TOP } from '../ground/rock';
import type { Brush } from '../paint/brush';
import { cycle, hash, pulse, ramp } from '../paint/curves';
import { DirtyStrips } from '../paint/dirtyStrips';
import { Layer } from '../paint/layer';
import { EMBER, GLINT } from '../paint/stencils';
import { BADGES, eraseAir, GLASS, VEIN_REACH, VeinPainter, type Coat, type Finish } from './art';
import { badgeOf, nodeOf, pointAlong, traceCracks, type CrackMap, type Vein } from './veins';

interface Shown {
  vein: Vein;
  bornAt: number;
  /** When the sealing front reaches it. */
  sealedAt: number | null;
  /** What the baked layer has, or is about to have; null while it has nothing. */
  coat: Coat | null;
}

/** In seconds. A grown vein is still drawn live for `handover`, until the baked layer has caught up. */
const GROWTH = { time: 0.3, handover: 0.15 };
const SEALING = { speed: 520, glass: 0.45, cold: 0.9 };
/** The most that is repainted in a frame, in units of width. */
const REPAINT_WIDTH = 150;
const MOST_SPARKS = 36;

const leftOf = ({ points }: Vein): number => Math.min(points[0]?.x ?? 0, points.at(-1)?.x ?? 0) - VEIN_REACH;
const rightOf = ({ points }: Vein): number => Math.max(points[0]?.x ?? 0, points.at(-1)?.x ?? 0) + VEIN_REACH;

/** The cracks: baked while they are still, with only their growing tips and sparks drawn each frame. */
export class Cracks {
  readonly sprite: Sprite;
  private readonly layer: Layer;
  private readonly painter: VeinPainter;
  private readonly dirty = new DirtyStrips();
  private readonly shown = new Map<string, Shown>();
  private cells: BattleView['cracks'] | null = null;
  private roots: CrackMap['roots'] = [];
  private settled: TerrainView | null = null;
  private time = 0;

  /** `bottom` is as deep as they can go. */
  constructor(scale: number, bottom: number) {
    this.layer = new Layer([0, GROUND_TOP, FIELD_WIDTH, bottom - GROUND_TOP], scale);
    this.sprite = this.layer.sprite;
    this.painter = new VeinPainter(scale);
  }

  /** Keeps these cells' veins after they have left the view, and turns them to glass outwards from `from`. */
  seal(cellIds: readonly string[], from: Point): void {
    const ids = new Set(cellIds);
    const sealed = [...this.shown.values()].filter(({ vein }) => ids.has(vein.cell.id));
    const gapTo = ({ vein }: Shown): number => distance(from, nodeOf(vein.cell));
    const nearest = Math.min(...sealed.map(gapTo));
    for (const shown of sealed) shown.sealedAt = this.time + 0.1 + (gapTo(shown) - nearest) / SEALING.speed;
  }

  /** `sealable` is the tints that the shell being aimed would seal, or null when none is being aimed. */
  draw(
    brush: Brush,
    frame: Frame,
    { cracks: cells, terrain }: Pick<BattleView, 'cracks' | 'terrain'>,
    sealable: readonly Tint[] | null,
  ): void {
    const isFirst = this.cells === null;
    this.time = frame.time;
    if (cells !== this.cells) this.follow(cells, isFirst || frame.look.calm ? -Infinity : frame.time);

    this.followGround(terrain);

    const sparkShare = MOST_SPARKS / this.shown.size;
    for (const shown of this.shown.values()) {
      this.recoat(shown, this.finishOf(shown, sealable), frame.look.tints[shown.vein.cell.color]);
      this.animate(brush, frame, shown, sparkShare);
    }
    for (const span of this.dirty.take(isFirst || frame.isLast ? Infinity : REPAINT_WIDTH)) {
      const coats: Coat[] = [];
      for (const { coat, vein } of this.shown.values())
        if (coat && leftOf(vein) < span.right && rightOf(vein) > span.left) coats.push(coat);
      this.layer.paint((pen) => {
        if (coats.length === 0) return;
        this.painter.paint(pen, coats);
        eraseAir(pen, terrain, span);
      }, span);
    }
    this.drawBadges(brush, frame, sealable);
  }

  destroy(): void {
    this.layer.destroy();
  }

  private follow(cells: BattleView['cracks'], bornAt: number): void {
    const { veins, roots } = traceCracks(cells);
    this.cells = cells;
    this.roots = roots;
    const keys = new Set(veins.map(({ key }) => key));
    for (const shown of this.shown.values()) {
      const cell = cells[shown.vein.cell.id];
      // A burning crack keeps its shape while it loses its cells, each vein going with its own.
      if (cell?.burning) shown.vein = { ...shown.vein, cell };
      else if (shown.sealedAt === null && !keys.has(shown.vein.key)) this.remove(shown);
    }
    for (const vein of veins) {
      const shown = this.shown.get(vein.key);
      if (vein.cell.burning && (shown ?? vein.kind === 'twig')) continue;
      if (shown?.sealedAt === null) shown.vein = vein;
      else
        this.shown.set(vein.key, {
          vein,
          bornAt: bornAt + (vein.kind === 'trunk' ? 0 : GROWTH.time * 0.7),
          sealedAt: null,
          coat: shown?.coat ?? null,
        });
    }
  }

  /** Cracks are cut off at the surface, so they are repainted where it has settled somewhere new. */
  private followGround(terrain: TerrainView): void {
    if (terrain === this.settled || Object.keys(terrain.slabs).length > 0) return;
    markChanges(this.settled ?? terrain, terrain, (x) => {
      this.dirty.mark(x, x);
    });
    this.settled = terrain;
  }

  private remove({ vein }: Shown): void {
    this.shown.delete(vein.key);
    this.dirty.mark(leftOf(vein), rightOf(vein));
  }

  private finishOf({ vein, bornAt, sealedAt }: Shown, sealable: readonly Tint[] | null): Finish | null {
    if (sealedAt !== null && this.time >= sealedAt)
      return this.time < sealedAt + SEALING.glass ? 'glass' : 'cold';
    if (vein.cell.burning) return 'burning';
    if (this.time < bornAt + GROWTH.time) return null;
    if (!sealable) return 'plain';
    return sealable.includes(vein.cell.color) ? 'lit' : 'dim';
  }

  private recoat(shown: Shown, finish: Finish | null, color: string): void {
    const { coat, vein } = shown;
    const isSame =
      coat?.finish === finish &&
      coat.color === color &&
      coat.vein.startWidth === vein.startWidth &&
      coat.vein.endWidth === vein.endWidth &&
      coat.vein.cell.whispering === vein.cell.whispering;
    if (isSame || (!coat && !finish)) return;
    shown.coat = finish && { vein, finish, color };
    this.dirty.mark(leftOf(vein), rightOf(vein));
  }

  private animate(brush: Brush, { time, drift, look }: Frame, shown: Shown, sparkShare: number): void {
    const { vein, bornAt, sealedAt, coat } = shown;
    if (sealedAt !== null && time > sealedAt + SEALING.cold) this.remove(shown);
    if (vein.kind !== 'trunk') return;
    const color = look.tints[vein.cell.color];
    const luck = hash(vein.cell.x, vein.cell.y);

    if (sealedAt !== null) {
      const front = Math.sin(ramp(time, sealedAt - 0.05, sealedAt + 0.25) * Math.PI);
      const shimmer = Math.sin(ramp(time, sealedAt + SEALING.cold - 0.3, sealedAt + SEALING.cold) * Math.PI);
      brush.disc(GLINT, GLASS, pointAlong(vein, 0.5), (5 + luck ** 3 * 22) * front, front * 4);
      brush.disc(GLINT, GLASS, pointAlong(vein, luck), 8 * shimmer, shimmer * 4);
    } else if (time < bornAt + GROWTH.time + GROWTH.handover) {
      const grown = ramp(time, bornAt, bornAt + GROWTH.time);
      const heat = 1 - ramp(time, bornAt + GROWTH.time, bornAt + GROWTH.time + GROWTH.handover);
      const step = 1 / (vein.points.length - 1);
      for (let share = 0; share < grown; share += step)
        brush.line(
          color,
          pointAlong(vein, share),
          pointAlong(vein, Math.min(grown, share + step)),
          2.6,
          heat,
        );
      brush.disc(EMBER, color, pointAlong(vein, grown), 12, heat);
    } else if (coat?.finish === 'lit' && luck < sparkShare * 4 && !look.calm) {
      const travel = cycle(drift * 0.5 + luck * 40) * 2.5;
      if (travel < 1) brush.disc(EMBER, color, pointAlong(vein, travel), 9, Math.sin(travel * Math.PI));
    }
  }

  private drawBadges(brush: Brush, { drift, look }: Frame, sealable: readonly Tint[] | null): void {
    for (const root of this.roots) {
      if (root.burning) continue;
      const at = badgeOf(root, this.settled?.surface ?? []);
      const color = look.tints[root.color];
      const isLit = sealable?.includes(root.color) ?? false;
      brush.glow(color, at, isLit ? 46 : 30, isLit ? 0.5 + pulse(drift, 1.4) * 0.3 : 0.4);
      brush.stamp(BADGES[root.color], color, at, 1, 0, isLit ? 1.25 : 1);
      if (isLit) brush.ring(color, at, 19, 2.2, 0.95, { sides: 10, dash: 0.6, turn: drift * 0.9 });
    }
  }
}
