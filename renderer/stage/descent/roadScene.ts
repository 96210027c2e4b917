import { FIELD_WIDTH } from '@shared/content/field';
import type { Point } from '@shared/math';
import type { RunView, TerrainView } from '@shared/view';
import { Container } from 'pixi.js';
import { Backdrop } from '../backdrop/backdrop';
import type { Vista } from '../backdrop/vista';
import type { Breadth } from '../breadth';
import type { Frame } from '../frame';
import { Ground } from '../ground/ground';
import type { Land } from '../land';
import { Brush } from '../paint/brush';
import { noise, ramp } from '../paint/curves';
import type { Scene } from '../scene';
import { drawTank } from '../tanks/pose';
import { tiltOn } from '../tanks/tilt';

/** The view is from higher up than in a fight, and dimmer, since screens lie over it. */
const OUTLOOK = { drop: 110, hush: 0.35, travel: 0.3, wind: 1 };

const LEDGE: TerrainView = {
  surface: Array.from(
    { length: FIELD_WIDTH },
    (_, x) => 810 + x / 18 + noise(x / 60, 7) * 10 + ramp(x, 220, 520) ** 2 * 110,
  ),
  slabs: {},
  fallen: 0,
};
const PERCH = { x: 110, y: LEDGE.surface[110] ?? 0 };
const POSE = { ...PERCH, angle: 18, tilt: tiltOn(LEDGE.surface, PERCH), recoil: 0 };

/** Between fights: the act's country, and the player's tank on a ledge above it. */
export class RoadScene implements Scene {
  readonly container = new Container();
  private readonly backdrop: Backdrop;
  private readonly ground: Ground;
  private readonly brush: Brush;

  constructor(
    breadth: Breadth,
    land: Land,
    vista: Vista,
    private view: RunView,
  ) {
    const { drop, hush, travel } = OUTLOOK;
    const outlook = {
      ...vista,
      hush,
      travel,
      horizon: vista.horizon + drop,
      sun: { ...vista.sun, y: vista.sun.y + drop },
    };
    this.backdrop = new Backdrop(breadth, outlook, land, 0);
    this.ground = new Ground(breadth, land, 0, 'bottomless');
    this.brush = new Brush(breadth);
    this.container.addChild(this.backdrop.container, this.ground.sprite, this.brush.container);
  }

  observe(view: RunView): void {
    this.view = view;
  }

  draw(frame: Frame): Point {
    this.ground.draw(LEDGE, frame);
    drawTank(this.brush, POSE, frame.look.loadout.skin, 1, 1.3);
    this.brush.finish();
    this.backdrop.draw(frame, {
      madness: this.view.player.madness,
      wind: OUTLOOK.wind,
      focus: PERCH,
      isUpstaged: true,
    });
    return { x: 0, y: 0 };
  }

  destroy(): void {
    for (const part of [this.backdrop, this.ground, this.brush]) part.destroy();
    this.container.destroy();
  }
}
