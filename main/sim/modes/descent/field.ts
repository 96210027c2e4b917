// The ground of a fight, and where everyone starts on it. Each side can always reach the other.
import type { Sky } from '@shared/ballistics';
import { ARENAS } from '@shared/content/descent/bosses';
import type { BossId } from '@shared/content/descent/bestiary';
import { LAYOUT, type Country } from '@shared/content/descent/fields';
import { FOES } from '@shared/content/descent/foes';
import { FORMS, type FormId } from '@shared/content/descent/forms';
import { FIELD_WIDTH, hullCentre, sizeOf, type Framed } from '@shared/content/field';
import type { FieldObject } from '@shared/content/objects';
import { clamp, lerp } from '@shared/math';
import type { RoundBrief } from '@shared/view';
import { PLAIN_SHELL } from '../../ai/solver';
import { footingOf } from '../../artillery/frames';
import { clearAim, NEAR_ENOUGH } from '../../foes/gunnery';
import { hoverAt } from '../../foes/kinds';
import { isIn, type Ruleset } from '../../model/ruleset';
import { chance, randomInt, type Stream } from '../../random';
import { contourOf, plateau, terrainOf, type Contour } from '../../terrain/landscapes';
import type { Terrain } from '../../terrain/terrain';

export interface Field {
  terrain: Terrain;
  home: Framed;
  /** In the order in which they were asked for. */
  places: Framed[];
  beacon: Framed;
  wells: FieldObject[];
}

interface Pad {
  x: number;
  y: number;
  halfWidth: number;
}

const PAD = { margin: 20, blend: 120, openSlope: 0.7 };
const EDGE = 90;
const ATTEMPTS = 12;
/** Longer than any fight lasts. */
const WELL_EXCHANGES = 999;

/** Level under each, and nowhere so steep beside one that it has no sky. */
const padded =
  (contour: Contour, pads: readonly Pad[]): Contour =>
  (x) => {
    let y = contour(x);
    for (const pad of pads) y = lerp(y, pad.y, plateau(x, pad.x, pad.halfWidth + PAD.margin, PAD.blend));
    for (const pad of pads)
      y = Math.max(y, pad.y - PAD.openSlope * Math.max(0, Math.abs(x - pad.x) - pad.halfWidth - PAD.margin));
    return y;
  };

function placed(terrain: Terrain, form: FormId | null, x: number): Framed {
  const body = { x, y: 0, ...(form && { frame: FORMS[form] }) };
  const ground = footingOf(terrain, body);
  const lift = form && isIn(FOES, form) && FOES[form].lift;
  return { ...body, y: lift ? hoverAt(ground, lift) : ground };
}

function isFair(
  rules: Ruleset,
  { walls, windRange }: RoundBrief,
  { terrain, home, places, wells }: Field,
): boolean {
  const reaches = (from: Framed, to: Framed): boolean =>
    [-windRange, windRange].every((wind) => {
      const sky: Sky = { wind, walls: rules.walls[walls], objects: wells };
      return clearAim(from, hullCentre(to), PLAIN_SHELL, sky, terrain).miss <= NEAR_ENOUGH;
    });
  return places.every((place) => reaches(home, place) && reaches(place, home));
}

/** How far each is from the player. */
function drawRanges(forms: readonly FormId[], { range }: Country, room: number, stream: Stream): number[] {
  let behind = 0;
  const offsets = forms.map((form, index) => {
    if (index > 0) behind += form === forms[index - 1] ? LAYOUT.huddled : randomInt(stream, ...LAYOUT.apart);
    return behind;
  });
  const nearest = Math.min(randomInt(stream, ...range), room - behind);
  return offsets.map((offset) => nearest + offset);
}

export function drawField(
  rules: Ruleset,
  brief: RoundBrief,
  country: Country,
  { forms, hasWell }: { forms: readonly FormId[]; hasWell: boolean },
  stream: Stream,
): Field {
  const level = LAYOUT.level[brief.weather === 'tide' ? 'tide' : 'plain'];
  for (let attempt = 0; ; attempt++) {
    // With each attempt the ground is gentler, and at the last it is flat and has no well.
    const roughness = 1 - attempt / ATTEMPTS;
    const inset = randomInt(stream, ...LAYOUT.home);
    const facing = chance(stream, 0.5) ? 1 : -1;
    const homeX = facing > 0 ? inset : FIELD_WIDTH - inset;
    const xs = drawRanges(forms, country, FIELD_WIDTH - EDGE - inset, stream).map(
      (range) => homeX + facing * range,
    );
    const middle = Math.round((homeX + (xs[0] ?? homeX)) / 2);
    const shape = contourOf(brief.landscape, stream, middle);
    const contour: Contour = (x) => lerp(level, shape(x), roughness);
    const padAt = (x: number, form?: FormId): Pad => ({
      x,
      y: clamp(contour(x), level - country.rise, level + country.rise),
      halfWidth: sizeOf({ x, y: 0, frame: form && FORMS[form] }).halfWidth,
    });
    const terrain = terrainOf(
      padded(contour, [padAt(homeX), ...xs.map((x, index) => padAt(x, forms[index]))]),
    );
    const well: FieldObject = {
      kind: 'well',
      x: middle,
      y: LAYOUT.wellHeight,
      exchangesLeft: WELL_EXCHANGES,
    };
    const field = {
      terrain,
      home: placed(terrain, null, homeX),
      places: xs.map((x, index) => placed(terrain, forms[index] ?? null, x)),
      beacon: placed(terrain, 'beacon', homeX + facing * LAYOUT.beaconAhead),
      wells: hasWell && roughness > 0 ? [well] : [],
    };
    if (roughness === 0 || isFair(rules, brief, field)) return field;
  }
}

/** Low, so that a boss has room to tower, and so gentle that nothing hides it. */
const ARENA_ROUGHNESS = 0.4;

export function drawArena(boss: BossId, stream: Stream): Omit<Field, 'beacon'> {
  const { home, lair, parts } = ARENAS[boss];
  const level = LAYOUT.level.arena;
  const hills = contourOf('hills', stream, FIELD_WIDTH / 2);
  const pads = [
    { x: home, y: level - 30, halfWidth: 60 },
    ...parts.map(({ form, dx }) => ({ x: lair + dx, y: level, halfWidth: FORMS[form].halfWidth })),
  ];
  const terrain = terrainOf(padded((x) => lerp(level, hills(x), ARENA_ROUGHNESS), pads));
  const deck = level - FORMS[parts[0]?.form ?? 'lobber'].height;
  const places = parts.map(({ form, dx }) => {
    const place = placed(terrain, form, lair + dx);
    return FORMS[form].stance === 'mounted' ? { ...place, y: deck } : place;
  });
  return { terrain, home: placed(terrain, null, home), places, wells: [] };
}
