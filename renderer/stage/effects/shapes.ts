// The pieces that effects are put together from. They end by shrinking more than by fading, which would muddy them.
import { EXPLOSION_COLORS } from '@renderer/theme/cosmetics';
import { lerp, type Point } from '@shared/math';
import type { RingStyle } from '../paint/brush';
import { WHITE } from '../paint/color';
import { arch, between, easeOut, ramp, TURN } from '../paint/curves';
import { CHUNK, DISC_RADIUS, DROP, EMBER, GLINT, SHARD, SMOKE, STREAK } from '../paint/stencils';
import { BILLOWS, FIREBALL_RADIUS, fireballAt, STARBURST, TONGUE, type FlameId } from './art';
import type { Effects } from './effects';

const SOOT = '#4a3370';
export const DUST = '#9a78c9';
/** A ring that lies on the ground. */
export const FLAT = { squash: 0.25 };

export const polar = (at: Point, angle: number, reach: number): Point => ({
  x: at.x + Math.cos(angle) * reach,
  y: at.y + Math.sin(angle) * reach,
});

/** Opens to exactly the blast's radius, so that the player sees what it reached. */
export function fireball(effects: Effects, at: Point, radius: number, flame: FlameId): void {
  const { body, edge } = EXPLOSION_COLORS[flame];
  const { flashes } = effects.look;
  effects.play(0.5 + radius / 300, (brush, share) => {
    const size = radius * lerp(0.45, 1, easeOut(ramp(share, 0, 0.25)));
    const spent = ramp(share, 0.35, 1);
    brush.glow(edge, at, Math.min(size * 3.8, size + 110), 1.3 * (1 - spent));
    brush.stamp(fireballAt(spent), flame, at, 4 * (1 - spent), 0, size / FIREBALL_RADIUS);
    if (flashes && share < 0.16)
      brush.disc(STARBURST, body, at, Math.min(radius * 2.6, radius + 90) * (1 - (share / 0.16) ** 2));
  });
}

/** Fire that boils up out of a blast and cools. */
export function plume(effects: Effects, at: Point, radius: number, flame: FlameId): void {
  const billows = Array.from({ length: effects.look.rich && !effects.isCrowded ? 8 : 3 }, () => ({
    heading: between(-0.47, -0.03) * TURN,
    reach: radius * between(0.8, 1.6),
    size: Math.min(30, radius * between(0.25, 0.5)),
    life: between(0.6, 1),
  }));
  effects.play(1, (brush, share) => {
    for (const { heading, reach, size, life } of billows) {
      const age = share / life;
      if (age >= 1) continue;
      const { x, y } = polar(at, heading, reach * easeOut(ramp(age, 0, 0.6)));
      const art = age < 0.3 ? BILLOWS.hot : age < 0.6 ? BILLOWS.warm : BILLOWS.cool;
      brush.stamp(art, flame, { x, y: y - age * age * 40 }, 1, 0, (size * (1 - age ** 2.5)) / DISC_RADIUS);
    }
  });
}

/** A crack's cell going off. */
export function burst(effects: Effects, at: Point, radius: number, color: string): void {
  const [flipX, flipY] = [Math.sign(between(-1, 1)), Math.sign(between(-1, 1))];
  effects.play(between(0.18, 0.3), (brush, share) => {
    const size =
      (radius / DISC_RADIUS) * (share < 0.3 ? lerp(0.6, 1, share / 0.3) : 1 - ramp(share, 0.3, 1) ** 2);
    brush.stamp(STARBURST, color, at, effects.look.flashes ? 1 : 0.5, 0, size * flipX, size * flipY);
  });
}

export function shockRing(
  effects: Effects,
  at: Point,
  radius: number,
  color: string,
  style: RingStyle = {},
): void {
  effects.play(0.4 + Math.min(0.45, radius / 500), (brush, share) => {
    brush.ring(
      color,
      at,
      radius * lerp(0.3, 1, easeOut(share)),
      Math.min(7, 3.5 + radius / 60) * (1 - share),
      (1 - share) * 3,
      style,
    );
  });
}

/** A ring that closes on the point. */
export function implosion(
  effects: Effects,
  at: Point,
  radius: number,
  color: string,
  style: RingStyle = {},
): void {
  effects.play(0.4, (brush, share) => {
    brush.ring(color, at, radius * (1 - share * share), 3, Math.sin(share * Math.PI) * 1.3, style);
  });
}

export function rays(
  effects: Effects,
  at: Point,
  reach: number,
  color: string,
  count: number,
  turn = 0,
): void {
  effects.play(0.42, (brush, share) => {
    for (let ray = 0; ray < count; ray++) {
      const angle = turn + (ray / count) * TURN;
      const tip = polar(at, angle, reach * easeOut(share) * (count > 8 && ray % 2 ? 0.7 : 1));
      brush.stamp(STREAK, color, tip, 1, angle, (reach / 80) * (1 - share), 1.5 * (1 - share));
    }
  });
}

/** A shaft of light that stands on the point; a negative height hangs from it. */
export function pillar(effects: Effects, at: Point, height: number, width: number, color: string): void {
  effects.play(0.65, (brush, share) => {
    const length = (height / 64) * easeOut(ramp(share, 0, 0.3));
    brush.stamp(STREAK, color, at, 3 * (1 - share), TURN / 4, length, (width / 5) * (1 - share));
  });
}

export function glint(effects: Effects, at: Point, radius: number, color: string): void {
  effects.play(0.3, (brush, share) => {
    brush.disc(GLINT, color, at, radius * (1 - share * share), 1, share * 0.6);
  });
}

/** Motes that carry something from one place to another. */
export function stream(effects: Effects, from: Point, to: Point, color: string): void {
  effects.play(1, (brush, share) => {
    for (let mote = 0; mote < 8; mote++) {
      const flown = ramp(share, mote * 0.05, 0.6 + mote * 0.05);
      brush.disc(EMBER, color, arch(from, to, 110, flown), 20 - mote, Math.sin(flown * Math.PI) * 4);
    }
  });
}

export function flames(effects: Effects, at: Point, width: number, flame: FlameId): void {
  const tongues = [-0.5, 0, 0.5].map((side) => ({
    x: at.x + (side + between(-0.2, 0.2)) * width,
    y: at.y + 3,
  }));
  effects.play(1.3, (brush, share) => {
    const height = Math.sin(Math.sqrt(share) * Math.PI);
    brush.glow(EXPLOSION_COLORS[flame].edge, at, width * 2, height * 0.4);
    for (const tongue of tongues) {
      const flicker = Math.sin(share * 26 + tongue.x);
      brush.stamp(TONGUE, flame, tongue, height, flicker * 0.12, 0.8, height * (1.1 + flicker * 0.25));
    }
  });
}

export function sparks({ particles }: Effects, at: Point, speed: number, color: string, count: number): void {
  particles.emit(at, { stencil: STREAK, color, count, speed, life: 0.7, size: 3.6, gravity: 420, drag: 1.4 });
}

export function embers(
  { particles }: Effects,
  at: Point,
  scatter: number,
  color: string,
  count: number,
): void {
  particles.emit(at, {
    stencil: EMBER,
    color,
    count,
    scatter,
    speed: 60,
    life: 1.5,
    size: 6,
    gravity: -40,
    drag: 1,
    windage: 1,
  });
}

export function debris(
  { particles }: Effects,
  at: Point,
  speed: number,
  color: string,
  count: number,
  arc = 2.2,
): void {
  particles.emit(at, {
    stencil: CHUNK,
    color,
    count,
    speed,
    arc,
    scatter: 8,
    life: 1.3,
    size: 6,
    gravity: 700,
    growth: 0.8,
  });
}

export function shards({ particles }: Effects, at: Point, speed: number, color: string, count: number): void {
  particles.emit(at, { stencil: SHARD, color, count, speed, life: 0.9, size: 8, gravity: 260, drag: 1.5 });
}

export function droplets(
  { particles }: Effects,
  at: Point,
  speed: number,
  color: string,
  count: number,
): void {
  particles.emit(at, { stencil: DROP, color, count, speed, arc: 2.4, life: 1.1, size: 6, gravity: 700 });
}

export function smoke({ particles }: Effects, at: Point, size: number, count: number, color = SOOT): void {
  const drift = { speed: size * 2, gravity: -34, drag: 1.4, windage: 1 };
  particles.emit(at, {
    stencil: SMOKE,
    color,
    count,
    size,
    scatter: size,
    life: 1.7,
    growth: 2,
    alpha: 0.6,
    ...drift,
  });
}

export function muzzleFlash(
  effects: Effects,
  at: Point,
  heading: number,
  color: string,
  force: number,
): void {
  effects.play(0.16, (brush, share) => {
    brush.disc(EMBER, color, at, 30 * force * (1 - share * 0.5), 1 - share);
    for (const side of [-0.6, 0, 0.6])
      brush.stamp(STREAK, color, at, 1 - share, heading + side + Math.PI, (side ? 0.4 : 0.95) * force, 2.2);
  });
  const jet = { heading, arc: 0.9, drag: 4 };
  effects.particles.emit(at, {
    stencil: STREAK,
    color: WHITE,
    count: 7 * force,
    speed: 520,
    life: 0.3,
    size: 3,
    ...jet,
  });
  effects.particles.emit(at, {
    stencil: SMOKE,
    color: DUST,
    count: 4,
    speed: 130,
    life: 0.8,
    size: 9,
    growth: 2.4,
    alpha: 0.5,
    ...jet,
  });
}
