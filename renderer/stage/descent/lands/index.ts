import type { ActId } from '@shared/content/descent/route';
import { BATTLE_VISTA, CENTRE, type Vista } from '../../backdrop/vista';
import type { Land } from '../../land';
import { DEEP } from './deep';
import { FAULTLANDS } from './faultlands';
import { WASTES } from './wastes';

const vista = (y: number, radius: number, ridgeHeight: number): Vista => ({
  ...BATTLE_VISTA,
  sun: { x: CENTRE, y, radius },
  ridgeHeight,
});

export const ACTS: Record<ActId, { land: Land; vista: Vista }> = {
  wastes: { land: WASTES, vista: vista(365, 165, 300) },
  faultlands: { land: FAULTLANDS, vista: vista(395, 110, 280) },
  deep: { land: DEEP, vista: vista(285, 120, 270) },
};
