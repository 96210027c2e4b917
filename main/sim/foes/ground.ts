// Where enemies can go, and the cracks that they make and use.
import { cellCentre, type Tint } from '@shared/content/cracks';
import { FOE_RULES } from '@shared/content/descent/foes';
import { FIELD_WIDTH, sizeOf, TANK, type Framed } from '@shared/content/field';
import type { Point } from '@shared/math';
import { footingOf, isCrowded } from '../artillery/frames';
import { findCracks, type Crack, type CrackCell } from '../cracks/graph';
import { plantCrack } from '../cracks/roots';
import type { Play } from '../model/play';
import { randomInt } from '../random';
import { surfaceAt } from '../terrain/terrain';
import { foesOf, playerOf, type Foe } from './foe';

const ROAD = { stride: 10, steepestClimb: 50, gap: TANK.halfWidth };
const MARGIN = 40;
const TRIES = 12;
/** Longer than any fight lasts. */
const NEVER_MS = 1e9;

export const groundAt = ({ battle }: Play, x: number): Point => ({ x, y: surfaceAt(battle.terrain, x) });

export const standAt = ({ battle }: Play, body: Framed, x: number): Point => ({
  x,
  y: footingOf(battle.terrain, body, x),
});

/** Whether the body would be on the field at `x`, and clear of all others. */
export function hasRoom({ battle }: Play, body: Framed, x: number): boolean {
  const edge = sizeOf(body).halfWidth + MARGIN;
  return x >= edge && x <= FIELD_WIDTH - edge && !isCrowded(battle.bodies, body, x, ROAD.gap);
}

const isSpokenFor = (play: Play, body: Framed, x: number): boolean =>
  foesOf(play).some((other) =>
    other.mind.deeds.some((deed) => {
      const place = 'to' in deed ? deed.to : 'at' in deed ? deed.at : null;
      return (
        place && Math.abs(place.x - x) < sizeOf(body).halfWidth + sizeOf(other.body).halfWidth + ROAD.gap
      );
    }),
  );

/** It also keeps off the player, and off where others mean to be. */
export const isVacant = (play: Play, body: Framed, x: number): boolean =>
  hasRoom(play, body, x) &&
  Math.abs(x - playerOf(play).tank.x) >= FOE_RULES.standOff &&
  !isSpokenFor(play, body, x);

/** A vacant x on either side of `around`. */
export function vacancy(
  play: Play,
  body: Framed,
  around: number,
  nearest: number,
  furthest: number,
): number | null {
  const { ai } = play.state.streams;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const away = randomInt(ai, nearest, furthest) * (randomInt(ai, 0, 1) * 2 - 1);
    const x = [around + away, around - away].find((each) => isVacant(play, body, Math.round(each)));
    if (x !== undefined) return Math.round(x);
  }
  return null;
}

/** How far towards `x` it can drive. Buried, it goes nowhere. */
export function roadEnd({ play, body }: Foe, x: number): Point {
  let end: Point = { x: body.x, y: body.y };
  if (body.y - standAt(play, body, body.x).y > sizeOf(body).height / 2) return end;
  while (end.x !== x) {
    const next = standAt(
      play,
      body,
      Math.abs(x - end.x) <= ROAD.stride ? x : end.x + Math.sign(x - end.x) * ROAD.stride,
    );
    if (!hasRoom(play, body, next.x) || end.y - next.y > ROAD.steepestClimb) break;
    end = next;
  }
  return end;
}

export const crackWith = ({ battle }: Play, cellId: string | null): Crack | undefined =>
  findCracks(battle.crackCells, ({ id }) => id === cellId)[0];

export const stands = ({ battle }: Play, cellId: string | null): boolean =>
  battle.crackCells.some(({ id }) => id === cellId);

/** Since the enemies last looked. */
export const wasSealed = ({ battle }: Play, cellId: string): boolean =>
  battle.sealedCellIds?.includes(cellId) ?? false;

/** A crack that a rule turns on must stay where it was shown. */
export function stunt(cells: readonly CrackCell[]): void {
  for (const cell of cells) cell.growthInterval = NEVER_MS;
}

/** Returns its root. */
export function openCrack(play: Play, x: number, tint: Tint, cells: number, grows = true): CrackCell | null {
  const { state, battle, events } = play;
  const root = plantCrack(battle, x, tint, cells, state.streams.growth);
  if (!root) return null;
  if (!grows) stunt(battle.crackCells.slice(battle.crackCells.indexOf(root)));
  events.push({ type: 'crackRooted', color: tint, at: cellCentre(root) });
  return root;
}
