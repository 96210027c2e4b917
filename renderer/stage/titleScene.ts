import { GRID, type Tint } from '@shared/content/cracks';
import type { Callsign } from '@shared/content/callsigns';
import { FIELD_WIDTH, TANK, TICKS_PER_SECOND } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { lerp, type Point } from '@shared/math';
import type { BattleView, TerrainView } from '@shared/view';
import { Container } from 'pixi.js';
import { Backdrop } from './backdrop/backdrop';
import { homeOf } from './backdrop/home';
import { CENTRE, TITLE_VISTA } from './backdrop/vista';
import type { Breadth } from './breadth';
import { Cracks } from './cracks/cracks';
import { detonate } from './reactions/blasts';
import { Effects } from './effects/effects';
import { muzzleFlash, polar } from './effects/shapes';
import { STAGE_HEIGHT, type Frame, type Look } from './frame';
import { Ground } from './ground/ground';
import { Brush } from './paint/brush';
import { approach, hash, noise, ramp } from './paint/curves';
import type { Scene } from './scene';
import { Shells } from './shells/shells';
import { LIVERIES, type Livery } from './tanks/art';
import { drawTank, type Pose } from './tanks/pose';
import { tiltOn } from './tanks/tilt';

const TANK_SIZE = 1.7;
const VOLLEY = { firstAt: 1.2, every: 4, flight: 2.4, height: 470, wind: 2 };
const SHOWPIECES: readonly WeaponId[] = [
  'missile',
  'basic',
  'seeker',
  'hydra',
  'mini-nuke',
  'void-shell',
  'digger',
];

/** Two cliffs that leave the middle clear for the menu. */
const CLIFFS: TerrainView = {
  surface: Array.from({ length: FIELD_WIDTH }, (_, x) => {
    const fall = ramp(Math.abs(x - CENTRE), 530, 230);
    return 690 + noise(x / 170, 4) * 30 + noise(x / 45, 5) * 22 * fall + fall * fall * (3 - 2 * fall) * 240;
  }),
  slabs: {},
  fallen: 0,
};

/** A crack that wanders down and sideways from its root, branching by chance. */
function ornamentalCrack(color: Tint, x: number, y: number, lean: number): BattleView['cracks'] {
  const cells: BattleView['cracks'] = {};
  const grow = (column: number, row: number, heading: number, left: number, parentIds: string[]): void => {
    const id = `${column},${row}`;
    if (left === 0 || id in cells || row * GRID.cellSize > STAGE_HEIGHT) return;
    cells[id] = {
      id,
      x: column,
      y: row,
      color,
      parentIds,
      isRoot: !parentIds.length,
      whispering: false,
      burning: false,
    };
    grow(column + heading, row + Math.round(hash(column, row)), heading, left - 1, [id]);
    if (hash(row, column) < 0.55 || !parentIds.length)
      grow(column - heading, row + 1, -heading, Math.ceil(left / 2), [id]);
  };
  grow(x, y, lean, 7, []);
  return cells;
}
const CRACKS = { ...ornamentalCrack('cyan', 3, 24, 1), ...ornamentalCrack('amber', 45, 24, -1) };

function poseAt(x: number, angle: number): Pose {
  const at = { x, y: CLIFFS.surface[x] ?? 0 };
  return { ...at, angle, tilt: tiltOn(CLIFFS.surface, at), recoil: 0 };
}

/** The picture behind the menus and the shop: two tanks that trade shots across a valley, and always miss. */
export class TitleScene implements Scene {
  readonly container = new Container();
  private readonly backdrop: Backdrop;
  private readonly ground: Ground;
  private readonly cracks: Cracks;
  private readonly brush: Brush;
  private readonly effects: Effects;
  private readonly shells = new Shells();
  private readonly left = poseAt(150, 52);
  private readonly right = poseAt(FIELD_WIDTH - 150, 128);
  private readonly rubble: string;
  private volleys = 0;
  private time = 0;

  constructor(
    breadth: Breadth,
    look: Look,
    home: Callsign,
    private readonly madness: number,
  ) {
    const { scale } = breadth;
    const land = homeOf(home);
    this.rubble = land.palette.rim;
    this.backdrop = new Backdrop(breadth, TITLE_VISTA, land, 0);
    this.ground = new Ground(breadth, land, 0, 'bottomless');
    this.cracks = new Cracks(scale, STAGE_HEIGHT);
    this.brush = new Brush(breadth);
    this.effects = new Effects({ ...look, flashes: false });
    this.container.addChild(
      this.backdrop.container,
      this.ground.sprite,
      this.cracks.sprite,
      this.brush.container,
    );
  }

  draw(outer: Frame): Point {
    const { brush, effects, left, right } = this;
    const frame = { ...outer, look: { ...outer.look, flashes: false } };
    const { skin } = frame.look.loadout;
    if (!frame.look.calm) this.time += frame.dt;
    if (this.time > VOLLEY.firstAt + this.volleys * VOLLEY.every) this.fire(this.volleys++, skin);

    this.ground.draw(CLIFFS, frame);
    this.cracks.draw(brush, frame, { cracks: CRACKS, terrain: CLIFFS }, null);
    for (const pose of [left, right]) {
      pose.recoil = approach(pose.recoil, 0, frame.dt, 0.2);
      drawTank(brush, pose, pose === left ? skin : 'enemy', 1, TANK_SIZE);
    }
    effects.draw(brush, frame, { wind: VOLLEY.wind, surface: CLIFFS.surface });
    this.shells.draw(brush, frame, this.time * TICKS_PER_SECOND, effects, (tank) =>
      tank === 0 ? 'player' : 'enemy',
    );
    brush.finish();
    this.backdrop.draw(frame, {
      madness: this.madness,
      wind: VOLLEY.wind,
      focus: this.shells.leader ?? left,
      isUpstaged: false,
    });
    return { x: 0, y: 0 };
  }

  destroy(): void {
    for (const part of [this.backdrop, this.ground, this.cracks, this.brush]) part.destroy();
    this.container.destroy();
  }

  private fire(volley: number, skin: Livery): void {
    const { effects, shells } = this;
    const owner = volley % 2;
    const [shooter, target] = owner ? [this.right, this.left] : [this.left, this.right];
    const weapon = SHOWPIECES[volley % SHOWPIECES.length] ?? 'basic';
    const heading = (-shooter.angle * Math.PI) / 180;
    const from = polar(
      { x: shooter.x, y: shooter.y - TANK.pivotHeight * TANK_SIZE },
      heading,
      TANK.barrelLength * TANK_SIZE,
    );
    const at = poseAt(Math.round(lerp(target.x, CENTRE, 0.2 + hash(volley, 60) * 0.14)), 0);
    shooter.recoil = 1;
    muzzleFlash(effects, from, heading, LIVERIES[owner ? 'enemy' : skin].trim, TANK_SIZE);
    effects.play(VOLLEY.flight, (_, share) => {
      const x = lerp(from.x, at.x, share);
      const y = lerp(from.y, at.y, share) - VOLLEY.height * 4 * share * (1 - share);
      shells.observe(
        [
          {
            id: volley,
            x,
            y,
            weapon,
            hazard: null,
            owner,
            tint: owner ? null : 'cyan',
            motion: 'flying',
            generation: 0,
          },
        ],
        this.time * TICKS_PER_SECOND,
      );
    });
    effects.after(VOLLEY.flight + 0.01, () => {
      shells.observe([], 0);
      detonate(effects, weapon, {
        at,
        radius: 52,
        reach: 52,
        tint: null,
        rubble: this.rubble,
        flame: effects.look.loadout.explosion,
      });
    });
  }
}
