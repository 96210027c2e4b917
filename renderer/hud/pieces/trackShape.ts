// The geometry of the madness track, in the units of its drawing.
import { SWIRLS, TRACK } from '@shared/content/madness';
import { lerp, type Point } from '@shared/math';

export const TRACK_BOX = { width: 680, height: 64 };
export const RAIL_Y = 27;

const ROOM = { slot: 27, swirl: 39, skull: 46 };
const LEFT_MARGIN = 16;

export const swirlIndex = (slot: number): number => SWIRLS.findIndex((swirl) => swirl.slot === slot);

function roomFor(slot: number): number {
  if (slot === TRACK.deathSlot) return ROOM.skull;
  return swirlIndex(slot) < 0 ? ROOM.slot : ROOM.swirl;
}

const FIRST_X = LEFT_MARGIN + ROOM.slot / 2;
const knownXs: number[] = [];

function wholeSlotX(slot: number): number {
  if (slot <= TRACK.firstSlot) return FIRST_X;
  return (knownXs[slot] ??= wholeSlotX(slot - 1) + (roomFor(slot - 1) + roomFor(slot)) / 2);
}

/** Takes fractions of a slot, for a marker on the move. */
export const slotX = (slot: number): number =>
  lerp(wholeSlotX(Math.floor(slot)), wholeSlotX(Math.ceil(slot)), slot % 1);

/** The middle of the tentacle at `x`. It writhes as its tip moves, and lies straight at the tip. */
export function spineY(x: number, tipX: number): number {
  const sway = Math.min(1, (tipX - x) / 70);
  return RAIL_Y + 6 * sway * Math.sin(x / 19 - tipX / 11);
}

export const girth = (x: number, tipX: number): number => lerp(6, 12, Math.min(1, (tipX - x) / 420));

export function tentaclePath(tipX: number): string {
  const count = Math.ceil(tipX / 5);
  const xs = Array.from({ length: count + 1 }, (_, index) => (index / count) * tipX);
  const edge = (side: number): Point[] => xs.map((x) => ({ x, y: spineY(x, tipX) + side * girth(x, tipX) }));
  const outline = [...edge(-1), ...edge(1).reverse()];
  return `M${outline.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}
