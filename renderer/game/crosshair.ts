import { aimingArc } from '@shared/ballistics';
import type { Point } from '@shared/math';
import type { RunView } from '@shared/view';
import type { AimInProgress } from './aim';

/** Where the aiming arc ends, in field units. */
export function crosshairOf({ battle, player }: RunView, aim: AimInProgress): Point | undefined {
  const tank = battle?.tanks[player.tank];
  const slot = player.weapons.find(({ weapon }) => weapon === aim.weapon);
  return tank && slot && aimingArc(tank, aim, slot.figures, battle, player.arcTicks).at(-1);
}
