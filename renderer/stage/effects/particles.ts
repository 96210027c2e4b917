import type { Point } from '@shared/math';
import type { Brush } from '../paint/brush';
import { between, TURN } from '../paint/curves';
import { CHUNK, STREAK, type Stencil } from '../paint/stencils';

/** Speeds are in units a second, and `life` in seconds. Each particle varies around these. */
export interface Spray {
  stencil: Stencil;
  color: string;
  count: number;
  speed: number;
  life: number;
  /** Its radius; a streak's width. */
  size: number;
  /** The middle and the width of the fan, in radians. Upwards and all round by default. */
  heading?: number;
  arc?: number;
  /** How far from the point it may start. */
  scatter?: number;
  gravity?: number;
  drag?: number;
  /** Its size at death, as a share of that at birth. */
  growth?: number;
  alpha?: number;
  /** The share of the wind that it feels. */
  windage?: number;
}

interface Particle extends Point {
  spray: Spray;
  vx: number;
  vy: number;
  age: number;
  life: number;
  size: number;
  spin: number;
}

export interface Surroundings {
  wind: number;
  surface: readonly number[];
}

const MOST = { rich: 180, plain: 80 };
const WIND_PUSH = 9;

export class Particles {
  /** The first `alive` are in the air; the rest wait to be used again. */
  private readonly pool: Particle[] = [];
  private alive = 0;
  isRich = true;

  get count(): number {
    return this.alive;
  }

  emit(at: Point, spray: Spray): void {
    const { heading = -TURN / 4, arc = TURN, scatter = 0 } = spray;
    const room = (this.isRich ? MOST.rich : MOST.plain) - this.alive;
    const count = Math.min(room, Math.ceil(spray.count * (this.isRich ? 1 : 0.4)));
    for (let made = 0; made < count; made++) {
      const particle = (this.pool[this.alive++] ??= {
        spray,
        x: 0,
        y: 0,
        vx: 0,
        vy: 0,
        age: 0,
        life: 0,
        size: 0,
        spin: 0,
      });
      const angle = heading + between(-0.5, 0.5) * arc;
      const speed = spray.speed * between(0.3, 1);
      particle.spray = spray;
      particle.x = at.x + between(-scatter, scatter);
      particle.y = at.y + between(-scatter, scatter) * 0.6;
      particle.vx = Math.cos(angle) * speed;
      particle.vy = Math.sin(angle) * speed;
      particle.age = 0;
      particle.life = spray.life * between(0.6, 1.2);
      particle.size = spray.size * between(0.6, 1.25);
      particle.spin = between(-9, 9);
    }
  }

  draw(brush: Brush, dt: number, surroundings: Surroundings): void {
    let kept = 0;
    for (let index = 0; index < this.alive; index++) {
      const particle = this.pool[index];
      if (!particle || (particle.age += dt) >= particle.life) continue;
      move(particle, dt, surroundings);
      paint(brush, particle);
      this.pool[index] = this.pool[kept] ?? particle;
      this.pool[kept++] = particle;
    }
    this.alive = kept;
  }
}

function move(particle: Particle, dt: number, { wind, surface }: Surroundings): void {
  const { gravity = 0, drag = 0, windage = 0, stencil } = particle.spray;
  const slowing = Math.exp(-drag * dt);
  particle.vx = particle.vx * slowing + wind * WIND_PUSH * windage * dt;
  particle.vy = particle.vy * slowing + gravity * dt;
  const floor = surface[Math.floor(particle.x)] ?? Infinity;
  if (stencil === CHUNK && particle.y <= floor && particle.y + particle.vy * dt > floor) {
    particle.vy *= -0.35;
    particle.vx *= 0.5;
  }
  particle.x += particle.vx * dt;
  particle.y += particle.vy * dt;
}

function paint(brush: Brush, particle: Particle): void {
  const { stencil, color, growth = 0.15, alpha = 1 } = particle.spray;
  const share = particle.age / particle.life;
  const size = particle.size * (1 + (growth - 1) * share);
  const opacity = alpha * Math.min(1, (1 - share) * (growth > 1 ? 1.5 : 4));
  if (stencil === STREAK) {
    const length = 0.08 + Math.hypot(particle.vx, particle.vy) / 900;
    brush.stamp(STREAK, color, particle, opacity, Math.atan2(particle.vy, particle.vx), length, size / 5);
  } else {
    // A round puff looks the same turned, and is quicker to draw upright.
    brush.disc(stencil, color, particle, size, opacity, growth > 1 ? 0 : particle.spin * particle.age);
  }
}
