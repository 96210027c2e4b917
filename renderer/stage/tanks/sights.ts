// What helps the player to aim: the arc, the last shots' trails and the enemy's nuclear ring.
import type { AimInProgress } from '@renderer/game/aim';
import { isBuried, shownArc } from '@renderer/game/crosshair';
import { sideOf } from '@renderer/game/sides';
import { CROSSHAIR_COLORS } from '@renderer/theme/cosmetics';
import type { FieldObject } from '@shared/content/objects';
import { distance, lerp, type Point } from '@shared/math';
import type { TankView } from '@shared/view';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { DANGER, fade, INK, mix, WHITE } from '../paint/color';
import { cycle, pulse } from '../paint/curves';
import { circle, fill, neon, stroke } from '../paint/pen';
import { square, type Stencil } from '../paint/stencils';
import { SHELL, SHELL_LOOKS } from '../shells/looks';
import { isThroughPortal, isWrap } from '../shells/track';
import { CROSSHAIR, LIVERIES, liveryOf } from './art';

const ARC_SPACING = 15;
/** A ring's warning sign stands at least this high, clear of a tank and its health bar. */
const SIGN_CLEARANCE = 135;
const TRAIL = { spacing: 20, mostDots: 90 };
const MOST_TRAILS = 4;

/** It has a dark edge so that it shows against the sun. */
const DOT: Stencil = {
  box: square(6),
  paint: (pen, color) => {
    fill(pen, circle(0, 0, 4.4), fade(INK, 0.5));
    fill(pen, circle(0, 0, 3), color);
    fill(pen, circle(0, 0, 1.6), mix(color, WHITE, 0.7));
  },
};

const SPLASH: Stencil = {
  box: square(12),
  paint: (pen, color) => {
    const cross = 'M-6-6 6 6M6-6-6 6';
    stroke(pen, cross, fade(INK, 0.7), 6);
    neon(pen, cross, color, 2.2);
  },
};

const TREFOIL: Stencil = {
  box: square(22),
  paint: (pen, color) => {
    fill(pen, circle(0, 0, 17), fade(INK, 0.85));
    neon(pen, circle(0, 0, 17), color, 1.6);
    fill(pen, circle(0, 0, 2.6), color);
    for (let blade = 0; blade < 3; blade++) {
      fill(pen, 'M-2.3 4-6.8 11.8A13.6 13.6 0 0 0 6.8 11.8L2.3 4Z', color);
      pen.rotate((Math.PI * 2) / 3);
    }
  },
};

/** Points at even distances along a path, the first of them `offset` from its start. */
function dotsAlong(
  path: readonly Point[],
  spacing: number,
  offset: number,
  objects: readonly FieldObject[],
): Point[] {
  const dots: Point[] = [];
  let ahead = offset;
  path.forEach((to, index) => {
    const from = path[index - 1];
    if (!from || isWrap(from, to) || isThroughPortal(from, to, objects)) return;
    const length = distance(from, to);
    for (; ahead < length; ahead += spacing)
      dots.push({ x: lerp(from.x, to.x, ahead / length), y: lerp(from.y, to.y, ahead / length) });
    ahead -= length;
  });
  return dots;
}

export function drawArc(
  brush: Brush,
  { view, battle, drift, look }: BattleFrame,
  tank: Point,
  aim: AimInProgress,
  color: string,
): void {
  const slot = view.player.weapons.find(({ weapon }) => weapon === aim.weapon);
  if (!slot) return;
  const arc = shownArc(battle, tank, aim, slot.figures, view.player.arcTicks);
  const end = arc.at(-1);
  if (!end) return;
  const dots = dotsAlong(arc, ARC_SPACING, cycle(drift * 1.2) * ARC_SPACING, battle.objects);
  dots.forEach((dot, index) => {
    const clearance = Math.min(1, (distance(dot, end) - 12) / ARC_SPACING);
    brush.stamp(
      DOT,
      color,
      dot,
      clearance * (isBuried(dot, battle) ? 0.3 : 1),
      0,
      lerp(1, 0.7, index / dots.length),
    );
  });
  const crosshair = CROSSHAIR_COLORS[look.loadout.crosshair];
  if (look.loadout.crosshair === 'golden') brush.glow(crosshair, end, 34, 0.5 + pulse(drift, 1.5) * 0.3);
  brush.stamp(CROSSHAIR, crosshair, end, 1, 0, aim.dragging ? 1.2 : 1);
}

const trailDots = new WeakMap<TankView['trail'], Point[]>();

function dotsOf(trail: TankView['trail'], objects: readonly FieldObject[]): Point[] {
  const known = trailDots.get(trail);
  if (known) return known;
  const path = Array.from({ length: trail.length / 2 }, (_, index) => ({
    x: trail[index * 2] ?? 0,
    y: trail[index * 2 + 1] ?? 0,
  }));
  const visible = dotsAlong(path, TRAIL.spacing, TRAIL.spacing, objects).filter(({ y }) => y > 0);
  const dots = visible.filter((_, index) => index % Math.ceil(visible.length / TRAIL.mostDots) === 0);
  trailDots.set(trail, dots);
  return dots;
}

export function drawTrails(brush: Brush, { view, battle, look }: BattleFrame): void {
  const drawTrail = (trail: TankView['trail'], color: string, alpha: number, size: number): void => {
    for (const { x, y } of dotsOf(trail, battle.objects))
      brush.box(color, [x - size / 2, y - size / 2, size, size], alpha);
  };
  battle.tanks.forEach(({ trail, ranging, health }, id) => {
    if (health <= 0) return;
    const side = sideOf(view, id);
    if (side !== 'player') {
      // In a crowd, everyone else's would bury the player's own.
      if (view.match) {
        if (view.match.seats.length <= MOST_TRAILS)
          drawTrail(trail, LIVERIES[liveryOf(view, id, look)].trim, 0.34, 2.4);
        return;
      }
      drawTrail(trail, side === 'ally' ? LIVERIES.ally.trim : DANGER, 0.34, 2.4);
      return;
    }
    // The player's are the bolder, since the next shot is corrected from them. The last of `ranging` is `trail`.
    drawTrail(trail, WHITE, 0.62, 3.4);
    for (const shot of ranging) {
      if (!battle.tanks[shot.target]?.health) continue;
      if (shot !== ranging.at(-1)) drawTrail(shot.trail, WHITE, 0.36, 2.8);
      if (shot.miss !== null) brush.stamp(SPLASH, WHITE, shot.at, 0.9);
    }
  });
}

export function drawNukeRings(brush: Brush, { battle, drift }: BattleFrame): void {
  for (const { intent, health } of battle.tanks) {
    if (!intent?.ring || health <= 0) continue;
    const { ring } = intent;
    const closing = cycle(drift * 0.6);
    brush.ring(DANGER, ring, ring.radius, 3, 0.65 + pulse(drift, 1.2) * 0.35, { sides: 48 });
    brush.ring(DANGER, ring, ring.radius + 9, 5, 0.7, { sides: 24, dash: 0.45, turn: drift * 0.25 });
    brush.ring(DANGER, ring, ring.radius * (1 - closing), 1.6, Math.sin(closing * Math.PI) * 0.5);
    const sign = { x: ring.x, y: ring.y - Math.max(ring.radius + 4, SIGN_CLEARANCE) };
    if (SHELL_LOOKS[intent.weapon].trefoil) brush.stamp(TREFOIL, DANGER, sign);
    else brush.stamp(SHELL, intent.weapon, sign, 1, Math.PI / 2, 1.2);
  }
}
