// A boss's entrance, its backcloth, its changes of stage and its death.
import { hullCentre, sizeOf } from '@shared/content/field';
import type { BossView } from '@shared/foeView';
import { lerp, type Point } from '@shared/math';
import type { BattleView, TankView } from '@shared/view';
import type { Vista } from '../backdrop/vista';
import type { Effects } from '../effects/effects';
import { burst, debris, DUST, FLAT, pillar, polar, rays, shards, shockRing, smoke } from '../effects/shapes';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { WHITE } from '../paint/color';
import { between, easeOut, happens, hash, ramp, TURN } from '../paint/curves';
import { STREAK } from '../paint/stencils';
import { explode } from '../reactions/blasts/recipe';
import type { Actor } from './actor';
import { stampPieces } from './art/stamp';
import type { SetPiece } from './bosses/setPiece';
import { SET_PIECES } from './models';
import { scatter } from './wrecks';

/** In seconds. */
const ENTRANCE = 1.7;
const THROES = 1.1;
const COLLAPSE = 1.4;
/** How far the backcloth rises as it comes, and sinks as it goes. */
const SINKING = 240;

export class Spectacle {
  private readonly piece: SetPiece;
  private age: number;
  private deadFor: number;

  constructor(
    boss: BossView,
    private readonly vista: Vista,
    makesEntrance: boolean,
  ) {
    this.piece = SET_PIECES[boss.id];
    this.age = makesEntrance ? 0 : ENTRANCE;
    this.deadFor = boss.health > 0 ? 0 : Infinity;
  }

  /** From 0 to 1. */
  private get arrived(): number {
    const share = ramp(this.age, 0, ENTRANCE);
    return this.piece.falls ? ramp(share, 0.55, 1) ** 2 : share * share * (3 - 2 * share);
  }

  /** Puts a body where the entrance has got it to, and says whether that is still going on. */
  usher(actor: Actor, tank: TankView): boolean {
    const { entrance } = this.piece;
    const { arrived } = this;
    if (arrived === 1 || !tank.foe) return false;
    const { placing } = actor;
    if (entrance !== 'sun') {
      placing.x += entrance.x * (1 - arrived);
      placing.y += entrance.y * (1 - arrived);
      actor.isSunk = entrance.y > 0;
    } else if (tank.form === 'eye') {
      const { sun } = this.vista;
      placing.x = lerp(sun.x, placing.x, arrived);
      placing.y = lerp(sun.y + sun.radius, placing.y, arrived);
      placing.scale = lerp(sun.radius / sizeOf(tank).halfWidth, 1, arrived);
      actor.mood.openness *= ramp(arrived, 0.9, 1);
    } else placing.alpha = ramp(arrived, 0.8, 1);
    return true;
  }

  drawBackcloth(brush: Brush, frame: BattleFrame, lead: Actor | undefined, effects: Effects): void {
    const { battle, dt, look } = frame;
    const wasEntering = this.age < ENTRANCE;
    this.age = look.calm ? Math.max(this.age, ENTRANCE) : this.age + dt;
    if (battle.boss?.health === 0) this.deadFor += dt;
    if (!lead) return;
    if (wasEntering) this.herald(frame, effects);

    const { backcloth, anchor, falls, entrance } = this.piece;
    const gone = ramp(this.deadFor, THROES, THROES + COLLAPSE);
    const come = easeOut(ramp(this.age, 0, ENTRANCE));
    const standsAlone = anchor ?? (falls && battle.tanks[battle.boss?.hearts[0] ?? 0]);
    const { x, y } = standsAlone ?? lead.placing;
    const sunk = look.calm ? 0 : gone * gone + (standsAlone ? 1 - come : 0);
    const alpha = (1 - gone) * (entrance === 'sun' ? this.arrived : come);
    if (alpha > 0)
      stampPieces(brush, backcloth({ ...lead.mood, time: frame.drift }), {
        x,
        y: y + sunk * SINKING,
        facing: anchor ? 1 : -1,
        alpha,
      });
  }

  /** It sheds what it wore in the stage before. */
  transform(effects: Effects, battle: BattleView): void {
    for (const tank of heartsOf(battle)) {
      const at = hullCentre(tank);
      effects.flash(at, this.piece.color, 0.6);
      rays(effects, at, 420, this.piece.color, 14);
      shockRing(effects, at, 520, this.piece.color);
      for (const side of [-0.7, 0, 0.7]) {
        const place = { x: at.x + side * sizeOf(tank).halfWidth, y: at.y };
        burst(effects, place, 70, this.piece.color);
        shards(effects, place, 620, this.piece.color, 12);
      }
    }
    effects.camera.freeze(0.12);
    effects.camera.shake(16);
  }

  /** Light breaks out of it, its parts go one by one, and then it bursts. */
  slay(effects: Effects, actor: Actor, tank: TankView, isHeart: boolean): void {
    const { color } = this.piece;
    const at = hullCentre(tank);
    const { halfWidth, height } = sizeOf(tank);
    const blast = {
      flame: actor.model.isFlesh ? 'emerald' : effects.look.loadout.explosion,
      rubble: color,
    } as const;
    actor.throes = isHeart ? THROES : between(0.3, 0.8) * THROES;
    effects.after(actor.throes, () => {
      scatter(effects, actor, isHeart ? 620 : 380);
      explode(effects, { ...blast, at, radius: isHeart ? 130 : 44 });
    });
    if (!isHeart) return;

    effects.camera.freeze(0.2);
    effects.play(THROES, (brush, share) => {
      for (let shaft = 0; shaft < share * 11; shaft++) {
        const angle = shaft * 2.4 + share * 0.3;
        const grown = ramp(share * 11 - shaft, 0, 2);
        brush.stamp(
          STREAK,
          color,
          polar(at, angle, 10),
          0.9,
          angle + TURN / 2,
          grown * (4 + hash(shaft) * 3),
          3.4,
        );
      }
    });
    for (let pop = 0; pop < 5; pop++)
      effects.after((pop / 5) * THROES, () => {
        explode(effects, {
          ...blast,
          at: { x: at.x + between(-1, 1) * halfWidth, y: at.y + between(-0.5, 0.5) * height },
          radius: 30,
        });
      });
    effects.after(THROES, () => {
      effects.flash(at, WHITE, 0.9);
      pillar(effects, tank, 900, 130, color);
      rays(effects, at, 760, color, 18);
      shockRing(effects, at, 1000, WHITE, { squash: 0.14 });
      shockRing(effects, at, 620, color);
    });
  }

  /** The ground shakes as it comes, and rings as it arrives. */
  private herald({ battle, dt }: BattleFrame, effects: Effects): void {
    const { entrance, falls, color } = this.piece;
    const isOnGround = entrance !== 'sun' && entrance.y >= 0;
    for (const tank of heartsOf(battle)) {
      const along = (): Point => ({ x: tank.x + between(-1, 1) * sizeOf(tank).halfWidth, y: tank.y });
      if (isOnGround && happens(18, dt)) {
        effects.camera.shake(2.5);
        debris(effects, along(), 380, DUST, 2);
      }
      if (this.age < ENTRANCE) continue;
      rays(effects, hullCentre(tank), 360, color, 14);
      shockRing(
        effects,
        isOnGround || falls ? tank : hullCentre(tank),
        480,
        color,
        isOnGround || falls ? FLAT : {},
      );
      if (isOnGround || falls) for (let puff = 0; puff < 6; puff++) smoke(effects, along(), 18, 2, DUST);
      effects.camera.shake(falls ? 20 : 9);
    }
  }
}

const heartsOf = ({ boss, tanks }: BattleView): TankView[] =>
  tanks.filter(({ health }, id) => health > 0 && boss?.hearts.includes(id));
