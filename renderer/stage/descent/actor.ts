import { turretPivot } from '@shared/ballistics';
import type { FormId } from '@shared/content/descent/forms';
import { hullCentre, sizeOf } from '@shared/content/field';
import { clamp, type Point } from '@shared/math';
import type { TankView } from '@shared/view';
import type { BattleFrame } from '../frame';
import { approach, easeOut, hash, ramp } from '../paint/curves';
import type { Figure } from '../tanks/tanks';
import { AT_REST, type Model, type Mood, type Piece } from './art/puppet';
import type { Placing } from './art/stamp';
import { MODELS } from './models';

/** In seconds: going down into one hole, and coming up out of another. */
const TUNNEL = { down: 0.35, up: 0.5 };
/** A rooted body that is this far from where it was has gone under the ground to get there. */
const LEAP = 60;
const TUNNELLERS: readonly FormId[] = ['wyrm', 'wyrm-tail'];
const FLIGHT = { speed: 420, seconds: 1 };

/** A body as it is shown, which eases after the body as it is. */
export class Actor {
  readonly model: Model;
  mood: Mood = AT_REST;
  pieces: Piece[] = [];
  placing: Placing;
  /** Some of it is under the ground, and hidden by it. */
  isSunk = false;
  /** From 1, as it does a deed, to 0. */
  effort = 0;
  /** For how many more seconds it stands, though it is destroyed. */
  throes = 0;
  /** For how long it has been out of the fight. */
  goneFor: number;
  private openness: number;
  private hole: { from: Point; age: number } | null;
  private last: Point;

  constructor(
    private readonly id: number,
    private readonly form: FormId,
    tank: TankView,
    isNewborn: boolean,
  ) {
    this.model = MODELS[form];
    this.placing = this.last = { x: tank.x, y: tank.y };
    this.openness = tank.foe?.openness ?? 0;
    this.goneFor = tank.health > 0 ? 0 : Infinity;
    this.hole = isNewborn ? { from: tank, age: TUNNEL.down } : null;
  }

  follow(tank: TankView, figure: Figure, frame: BattleFrame, focus: Point): void {
    const { dt, battle, look } = frame;
    const { foe } = tank;
    this.effort = approach(this.effort, 0, dt, 0.3);
    this.throes = Math.max(0, this.throes - dt);
    if (tank.health <= 0 && this.throes === 0) this.goneFor += dt;
    this.openness = approach(this.openness, foe?.pose === 'shut' ? 0 : (foe?.openness ?? 0), dt, 0.2);

    const stands = tank.frame?.stance === 'standing';
    const facing = this.facingOf(tank, focus);
    const tilt = stands && foe?.pose !== 'submerged' ? figure.tilt : 0;
    const centre = hullCentre(tank);
    const heading = (figure.angle * Math.PI) / 180;
    this.mood = {
      time: frame.drift + hash(this.id) * 9,
      aim: -(facing > 0 ? heading : Math.PI - heading) - tilt * facing,
      pivot: tank.y - turretPivot(tank).y,
      effort: Math.max(this.effort, figure.recoil),
      pose: foe?.pose ?? 'plain',
      stage: battle.boss?.stage ?? null,
      openness: this.openness,
      tint: foe?.tint ? look.tints[foe.tint] : AT_REST.tint,
      gaze: {
        x: clamp((focus.x - centre.x) / 500, -1, 1) * facing,
        y: clamp((focus.y - centre.y) / 250, -1, 1),
      },
    };
    // The rules drop a wreck at once, but it is seen to die where it was.
    const { x, y } = this.throes > 0 ? this.placing : this.travel(tank, figure, frame);
    this.placing = { x, y, facing, tilt, alpha: 1 - figure.unformed };
    if (foe?.pose === 'fled') {
      const share = ramp(this.goneFor, 0, FLIGHT.seconds);
      Object.assign(this.placing, { x: figure.x + facing * share * share * FLIGHT.speed, alpha: 1 - share });
    }
  }

  /** A machine too large to turn round keeps its bow to the left, as do its parts. */
  private facingOf(tank: TankView, focus: Point): number {
    if (this.model.isFixed) return -1;
    const towards = focus.x < tank.x ? -1 : 1;
    return tank.foe?.pose === 'fled' ? -towards : towards;
  }

  private travel(tank: TankView, figure: Figure, { dt, look }: BattleFrame): Point {
    if (TUNNELLERS.includes(this.form) && Math.abs(tank.x - this.last.x) > LEAP)
      this.hole = { from: this.last, age: 0 };
    this.last = { x: tank.x, y: tank.y };
    if (this.hole && (look.calm || (this.hole.age += dt) > TUNNEL.down + TUNNEL.up)) this.hole = null;
    this.isSunk = this.hole !== null;
    if (!this.hole) return { x: figure.x, y: figure.y };

    const { from, age } = this.hole;
    const depth = sizeOf(tank).height * 1.5;
    return age < TUNNEL.down
      ? { x: from.x, y: from.y + depth * (age / TUNNEL.down) ** 2 }
      : { x: tank.x, y: tank.y + depth * (1 - easeOut((age - TUNNEL.down) / TUNNEL.up)) };
  }
}
