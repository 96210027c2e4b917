// What every family of blasts is made from.
import { EXPLOSION_COLORS } from '@renderer/theme/cosmetics';
import type { HazardId, WeaponId } from '@shared/content/weapons';
import type { Point } from '@shared/math';
import type { FlameId } from '../../effects/art';
import type { Effects } from '../../effects/effects';
import { debris, DUST, embers, fireball, plume, polar, shockRing, smoke, sparks } from '../../effects/shapes';
import { TURN } from '../../paint/curves';

export interface Blast {
  at: Point;
  radius: number;
  /** How far it sets cracks off. */
  reach: number;
  flame: FlameId;
  /** The colour of the shell's tint, if it has one. */
  tint: string | null;
  /** The colour of the ground that it throws up. */
  rubble: string;
}

/** `color` is the weapon's own. */
export type Recipe = (effects: Effects, blast: Blast, color: string) => void;

export type Recipes = Partial<Record<WeaponId | HazardId, Recipe>>;

export function explode(
  effects: Effects,
  { at, radius, flame, rubble }: Omit<Blast, 'reach' | 'tint'>,
): void {
  const { body } = EXPLOSION_COLORS[flame];
  smoke(effects, at, Math.min(24, radius * 0.45), 4);
  plume(effects, at, radius, flame);
  fireball(effects, at, radius, flame);
  shockRing(effects, at, radius * 2.3, body);
  sparks(effects, at, 460 + radius * 5, body, 8 + radius * 0.3);
  debris(effects, at, 260 + radius * 3, rubble, radius * 0.22);
  embers(effects, at, radius * 0.7, body, radius * 0.1);
  effects.camera.shake(radius * 0.13);
}

/** An ordinary explosion, with a flourish of the weapon's own. */
export const explosion =
  (flourish: Recipe): Recipe =>
  (effects, blast, color) => {
    explode(effects, blast);
    flourish(effects, blast, color);
  };

export const dustCloud: Recipe = (effects, { at, radius, rubble }) => {
  for (let side = 0; side < 8; side++)
    smoke(effects, polar(at, (side / 8) * TURN, radius * 0.8), 17, 1, DUST);
  debris(effects, at, 260 + radius * 2, rubble, 18, 3);
  effects.camera.shake(4);
};
