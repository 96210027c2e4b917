import type { Point } from '@shared/math';
import type { Look } from '../frame';
import { approach, noise } from '../paint/curves';

const MOST_SHAKE = 20;
const SHAKES_PER_SECOND = 34;

/** Shake and hit-stop. Both are for the eye only: the rules run on. */
export class Camera {
  private strength = 0;
  private frozenFor = 0;
  private time = 0;

  /** `strength` is in units. */
  shake(strength: number): void {
    this.strength = Math.min(MOST_SHAKE, Math.hypot(this.strength, strength));
  }

  freeze(seconds: number): void {
    this.frozenFor = Math.max(this.frozenFor, seconds);
  }

  /** Returns how much of `dt` the effects may use, and how far the picture is thrown. */
  advance(dt: number, { calm, shake }: Pick<Look, 'calm' | 'shake'>): { dt: number; offset: Point } {
    const frozen = calm ? 0 : Math.min(dt, this.frozenFor);
    this.frozenFor = calm ? 0 : this.frozenFor - frozen;
    this.time += dt * SHAKES_PER_SECOND;
    this.strength = approach(this.strength, 0, dt - frozen, 0.2);
    const reach = calm ? 0 : this.strength * shake * 2;
    const offset = { x: (noise(this.time, 1) - 0.5) * reach, y: (noise(this.time, 2) - 0.5) * reach };
    return { dt: dt - frozen, offset };
  }
}
