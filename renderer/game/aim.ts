import type { Aim } from '@shared/ballistics';
import type { Tint } from '@shared/content/cracks';
import type { WeaponId } from '@shared/content/weapons';
import { create } from 'zustand';

export interface AimInProgress extends Aim {
  weapon: WeaponId;
  /** Chosen with an elder sign; null keeps the queued tint. */
  tint: Tint | null;
  /** The foe for which this aim is meant. */
  target: number | null;
  dragging: boolean;
}

/** Kept here, not in the simulation, so that the turret answers on the next frame. */
export const useAim = create<AimInProgress>()(() => ({
  angle: 45,
  power: 60,
  weapon: 'basic',
  tint: null,
  target: null,
  dragging: false,
}));
