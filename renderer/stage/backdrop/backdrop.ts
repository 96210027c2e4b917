import { FIELD_WIDTH } from '@shared/content/field';
import { TRACK } from '@shared/content/madness';
import { clamp, type Point } from '@shared/math';
import { Container } from 'pixi.js';
import { band, intoWings, type Breadth } from '../breadth';
import { STAGE_HEIGHT, type Frame } from '../frame';
import type { Land } from '../land';
import { Brush } from '../paint/brush';
import { approach, cycle, ramp } from '../paint/curves';
import { DirtyStrips } from '../paint/dirtyStrips';
import { Layer } from '../paint/layer';
import { drawPlain, drawWind } from './air';
import { hushed, soured, type Palette } from './palettes';
import { paintSun, type Eye } from './sun';
import { paintTentacle, reachOf, TENTACLES, type Tentacle } from './tentacles';
import type { Vista, WideVista } from './vista';

export interface Weather {
  madness: number;
  wind: number;
  /** What the sun's eye follows. */
  focus: Point;
  /** The foreground needs the frame's time, and has the player's eye. */
  isUpstaged: boolean;
}

/** How sour the sky is from each slot on. It moves in steps because each one repaints the whole sky. */
const SOURING = [
  { madness: 9, sourness: 0.15 },
  { madness: 13, sourness: 0.4 },
  { madness: 16, sourness: 0.75 },
  { madness: 19, sourness: 1 },
];
/** A new colour sweeps across the sky by this many units a frame. */
const SWEEP_WIDTH = 200;
const EYE = { firstMadness: 5, wideMadness: 16, blinkEvery: 6.5 };
/** The sun and the tentacles move slowly, so they take turns to be repainted: this many times a second each. */
const REPAINTS = { rich: 24, plain: 8 };
const WIND_SPEED = 34;

const sournessAt = (madness: number): number =>
  SOURING.findLast((step) => madness >= step.madness)?.sourness ?? 0;

/** All that lies behind the ground. */
export class Backdrop {
  readonly container = new Container();
  private readonly scale: number;
  private readonly vista: WideVista;
  private readonly sky: Layer;
  private readonly sun: Layer;
  private readonly ridges: Layer;
  private readonly depths = new Container();
  private readonly tentacles = new Map<Tentacle, Layer>();
  private readonly brush: Brush;
  private readonly staleSky = new DirtyStrips();
  private palette: Palette;
  private sourness: number | null = null;
  /** These three ease towards the true values. */
  private madness: number | null = null;
  private wind = 0;
  private readonly gaze = { x: 0, y: 0 };
  private blown = 0;

  constructor(
    breadth: Breadth,
    vista: Vista,
    private readonly land: Land,
    private readonly seed: number,
  ) {
    const { scale, wing } = breadth;
    const { sun, horizon, ridgeHeight } = vista;
    this.scale = scale;
    this.vista = { ...vista, wing };
    this.palette = land.palette;
    this.sky = new Layer(band(wing, 0, STAGE_HEIGHT), scale, true);
    const reach = sun.radius + 2;
    this.sun = new Layer([sun.x - reach, sun.y - reach, reach * 2, reach * 2], scale);
    this.sun.sprite.visible = !vista.isSunless;
    this.ridges = new Layer(band(wing, horizon - ridgeHeight, ridgeHeight + 2), scale);
    this.brush = new Brush(breadth);
    this.container.addChild(
      this.sky.sprite,
      this.sun.sprite,
      this.depths,
      this.ridges.sprite,
      this.brush.container,
    );
  }

  draw(frame: Frame, weather: Weather): void {
    const { brush, vista, gaze } = this;
    const { dt, look } = frame;
    const madness = approach(this.madness ?? weather.madness, weather.madness, dt, 0.7);
    this.madness = madness;
    this.wind = approach(this.wind, weather.wind, dt, 0.4);
    if (!look.calm) this.blown += this.wind * WIND_SPEED * dt;
    gaze.x = approach(gaze.x, clamp((weather.focus.x - vista.sun.x) / 600, -1, 1), dt, 0.15);
    gaze.y = approach(gaze.y, clamp((weather.focus.y - vista.sun.y) / 300, -1, 1), dt, 0.15);

    const isAtOnce = this.sourness === null || frame.isLast || look.calm;
    const isStale = this.sour(sournessAt(weather.madness));
    this.repaintSky(isAtOnce ? Infinity : SWEEP_WIDTH);
    const rate = look.rich && !weather.isUpstaged ? REPAINTS.rich : REPAINTS.plain;
    const isDue = (turn: number): boolean => isStale || cycle(frame.time * rate + turn * 0.38) < dt * rate;
    if (isDue(0) && !vista.isSunless) {
      const eye = this.eye(frame, madness);
      this.sun.paint((pen) => {
        paintSun(pen, this.palette, vista, frame.drift, eye);
      });
    }
    TENTACLES.forEach((tentacle, index) => {
      if (isDue(index + 1) && !vista.isBare) this.repaintTentacle(tentacle, frame, madness);
    });

    drawPlain(brush, vista, this.palette.wire, frame);
    this.land.drawAir(brush, vista, madness, frame);
    drawWind(brush, vista, this.wind, this.blown, frame);
    brush.finish();
  }

  destroy(): void {
    for (const part of [this.sky, this.sun, this.ridges, this.brush, ...this.tentacles.values()])
      part.destroy();
    this.container.destroy({ children: true });
  }

  /** Returns whether the colours changed. */
  private sour(sourness: number): boolean {
    if (sourness === this.sourness) return false;
    this.sourness = sourness;
    this.palette = hushed(soured(this.land.palette, sourness), this.vista.hush);
    this.staleSky.mark(0, FIELD_WIDTH);
    return true;
  }

  private repaintSky(mostWidth: number): void {
    const { land, palette, vista } = this;
    for (const stale of this.staleSky.take(mostWidth)) {
      const span = intoWings(stale, vista.wing);
      this.sky.paint((pen) => {
        land.paintSky(pen, palette, vista);
      }, span);
      this.ridges.paint((pen) => {
        land.paintRidges(pen, palette, vista, this.seed);
      }, span);
    }
  }

  private eye({ drift }: Frame, madness: number): Eye {
    const sinceBlink = cycle(drift / EYE.blinkEvery + 0.5) * EYE.blinkEvery;
    const unblinking = Math.max(0.13, ramp(Math.abs(sinceBlink - 0.25), 0.04, 0.25));
    return { open: ramp(madness, EYE.firstMadness - 1, EYE.wideMadness) * unblinking, gaze: this.gaze };
  }

  private repaintTentacle(tentacle: Tentacle, { drift }: Frame, madness: number): void {
    const { horizon } = this.vista;
    const emerged = ramp(madness, tentacle.madness - 0.9, tentacle.madness);
    const risen = emerged * (0.72 + 0.28 * ramp(madness, tentacle.madness, TRACK.lastSlot - 1));
    let layer = this.tentacles.get(tentacle);
    if (layer) layer.sprite.visible = risen > 0;
    if (risen === 0) return;
    if (!layer) {
      layer = new Layer(reachOf(tentacle, horizon), this.scale);
      this.tentacles.set(tentacle, layer);
      this.depths.addChild(layer.sprite);
    }
    layer.paint((pen) => {
      paintTentacle(pen, tentacle, this.palette, horizon, risen, drift);
    });
  }
}
