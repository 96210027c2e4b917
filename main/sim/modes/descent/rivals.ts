// A rival's seat. It takes an ordinary turn, after the player's.
import type { RivalId } from '@shared/content/descent/bestiary';
import type { Encounter } from '../../model/mode';

const HULL = [110, 200, 300];

export const rivalSeat = (
  _rival: RivalId,
  act: number,
): { pilot: Omit<Encounter['enemies'][number], 'team'>; hull: number } => ({
  pilot: { id: 'medium', weapons: ['basic', 'missile'], force: 0.4 + 0.1 * act },
  hull: HULL[act - 1] ?? 0,
});
