// Which foe the player is working on, and the aim that is kept for each.
import type { Aim } from '@shared/ballistics';
import { minBy } from '@shared/math';
import type { Ranging, RunView, TankView } from '@shared/view';
import { tanksOn } from './sides';

const UPRIGHT = 90;

const tankOf = ({ battle }: RunView, tank: number | null): TankView | undefined =>
  tank === null ? undefined : battle?.tanks[tank];

export const standingFoes = (view: RunView): number[] =>
  tanksOn(view, 'enemy').filter((foe) => tankOf(view, foe)?.health);

/** The player's last shot at that foe. */
export const rangingOn = (view: RunView, foe: number | null): Ranging | undefined =>
  tankOf(view, view.player.tank)?.ranging.find(({ target }) => target === foe);

/** How far to the right of the player a tank stands, and how far above. */
export function bearingOf(view: RunView, tank: number | null): { across: number; rise: number } | null {
  const [own, other] = [tankOf(view, view.player.tank), tankOf(view, tank)];
  return own && other ? { across: Math.round(other.x - own.x), rise: Math.round(own.y - other.y) } : null;
}

/** The foe last shot at, or else the nearest. */
export function lastTarget(view: RunView): number | null {
  const foes = standingFoes(view);
  const last = tankOf(view, view.player.tank)?.ranging.at(-1)?.target;
  if (last !== undefined && foes.includes(last)) return last;
  return minBy(foes, (foe) => Math.abs(bearingOf(view, foe)?.across ?? 0)) ?? null;
}

/** Mirrors an aim that points away from the foe. */
export function turnedTo(view: RunView, foe: number | null, aim: Aim): Aim {
  const isAway = (bearingOf(view, foe)?.across ?? 0) * (UPRIGHT - aim.angle) < 0;
  return isAway ? { ...aim, angle: Math.round((2 * UPRIGHT - aim.angle) * 10) / 10 } : aim;
}

/** That of the last shot at the foe. Without one, the barrel is only turned to its side. */
export function aimAt(view: RunView, foe: number | null): Aim | undefined {
  const own = tankOf(view, view.player.tank);
  return rangingOn(view, foe)?.aim ?? (own && turnedTo(view, foe, own.aim));
}
