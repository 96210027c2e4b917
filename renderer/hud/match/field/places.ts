// Where names and speech go, so that they cover no ground, no tank and none of each other. All is in field units.
import { findRoom, overlaps, type Rect } from '@renderer/game/room';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { FieldObject } from '@shared/content/objects';
import { distance, type Point } from '@shared/math';
import type { BattleView } from '@shared/view';

export type Size = Pick<Rect, 'width' | 'height'>;

const FIELD = { x: 4, y: 0, width: FIELD_WIDTH - 8, height: FIELD_HEIGHT };
/** With its barrel. */
const TANK_ROOM = { width: 76, height: 60 };
/** Where a tank's damage is shown, above its name. */
const LABEL_ROOM = { width: 110, height: 180 };
const STRIP_WIDTH = 32;
const OBJECT_SIZE = 52;
/** Any further, and a name could be taken for another tank's. */
const NAME_STRAY = 44;
/** Nothing further than this from a tank can be in the way of what it says. */
const NEIGHBOURHOOD = 440;

const standingOn = ({ x, y }: Point, { width, height }: Size): Rect => ({
  x: x - width / 2,
  y: y - height,
  width,
  height,
});

function groundStrips(surface: readonly number[]): Rect[] {
  return Array.from({ length: FIELD_WIDTH / STRIP_WIDTH }, (_, strip) => {
    const x = strip * STRIP_WIDTH;
    const y = Math.min(...surface.slice(x, x + STRIP_WIDTH));
    return { x, y, width: STRIP_WIDTH, height: FIELD_HEIGHT - y };
  });
}

/** With the tag that says what a crate holds. A well's own radius is that of its pull. */
const roomOf = ({ x, y, kind }: FieldObject): Rect =>
  standingOn(
    { x, y: y + OBJECT_SIZE / 2 },
    { width: OBJECT_SIZE, height: kind === 'crate' ? 104 : OBJECT_SIZE },
  );

export const sceneryOf = ({ terrain, objects }: BattleView): Rect[] => [
  ...groundStrips(terrain.surface),
  ...objects.map(roomOf),
];

/** Each goes just above its tank. It always makes way for tanks and other names, and for scenery if that is a short step. */
export function placeNames(tags: readonly (Point & Size)[], scenery: readonly Rect[]): Rect[] {
  const taken = tags.map((tank) => standingOn(tank, TANK_ROOM));
  return tags.map((tag) => {
    const wanted = standingOn({ x: tag.x, y: tag.y - TANK_ROOM.height }, tag);
    const bounds = { ...FIELD, height: tag.y };
    const reach = standingOn(tag, {
      width: tag.width + 2 * NAME_STRAY,
      height: tag.y - wanted.y + NAME_STRAY,
    });
    const clear = findRoom(
      wanted,
      [...taken, ...scenery].filter((rect) => overlaps(rect, reach)),
      bounds,
    );
    const place =
      clear && distance(clear, wanted) <= NAME_STRAY ? clear : (findRoom(wanted, taken, bounds) ?? wanted);
    taken.push(place);
    return place;
  });
}

interface Surroundings {
  tanks: readonly Point[];
  /** Scenery, names, other speech and the HUD. */
  others: readonly Rect[];
}

/** Beside the speaker's name, to the left for a `side` of −1. With no room near, it is better left unsaid. */
export function placeSpeech(
  speaker: Point,
  side: number,
  size: Size,
  around: Surroundings,
): Rect | undefined {
  const near = standingOn(
    { x: speaker.x, y: FIELD_HEIGHT },
    { width: NEIGHBOURHOOD * 2, height: FIELD_HEIGHT },
  );
  const taken = [
    standingOn(speaker, LABEL_ROOM),
    ...around.tanks.map((tank) => standingOn(tank, TANK_ROOM)),
    ...around.others,
  ].filter((rect) => overlaps(rect, near));
  const foot = { x: speaker.x + (side * (LABEL_ROOM.width + size.width)) / 2, y: speaker.y - 116 };
  const left = Math.max(near.x, FIELD.x);
  const right = Math.min(near.x + near.width, FIELD.x + FIELD.width);
  return findRoom(standingOn(foot, size), taken, { ...FIELD, x: left, width: right - left });
}
