import { SWIRLS, TRACK } from '@shared/content/madness';

export interface Advance {
  slot: number;
  stoppedAtSwirl: boolean;
}

/** Moves the marker up. It stops at the first swirl that it meets, and the rest is ignored. */
export function advance(slot: number, amount: number): Advance {
  const swirl = SWIRLS.find((each) => each.slot > slot && each.slot <= slot + amount);
  return {
    slot: swirl?.slot ?? Math.min(TRACK.deathSlot, slot + amount),
    stoppedAtSwirl: swirl !== undefined,
  };
}

export const isMad = (slot: number): boolean => slot >= TRACK.deathSlot;

export const soothe = (slot: number, amount: number): number =>
  isMad(slot) ? slot : Math.max(TRACK.firstSlot, slot - amount);

export const swirlsUpTo = (slot: number): number => SWIRLS.filter((swirl) => swirl.slot <= slot).length;

export const greenDiceFor = (swirlsPaid: number): number =>
  SWIRLS.slice(0, swirlsPaid).filter((swirl) => swirl.greenDie).length;
