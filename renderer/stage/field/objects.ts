import { OBJECT_RADIUS, WELL, type FieldObject } from '@shared/content/objects';
import { lerp, type Point } from '@shared/math';
import { SINGULARITY } from '../effects/art';
import { polar } from '../effects/shapes';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { DANGER } from '../paint/color';
import { approach, arch, cycle, pulse } from '../paint/curves';
import { EMBER, GLINT, STREAK } from '../paint/stencils';
import {
  CRATE,
  CRATE_COLOR,
  CRYSTALS,
  DRUM,
  DRUM_COLOR,
  MINE,
  PORTAL,
  PORTAL_COLOR,
  WELL_COLOR,
} from './art';

/** An object as it is shown, which eases after the object as it is. */
interface Shown extends Point {
  object: FieldObject;
  /** From 0 to 1. A barrel leaves the view a moment before it bursts, and this covers the gap. */
  presence: number;
}

type Drawing<Kind> = (
  brush: Brush,
  object: Extract<FieldObject, { kind: Kind }>,
  shown: Shown,
  frame: BattleFrame,
) => void;

const FADE_SECONDS = 0.25;
const WELL_ORBITS = 4;
const WELL_MOTES = 12;
const PORTAL_LINK_DOTS = 9;

const DRAWINGS: { [Kind in FieldObject['kind']]: Drawing<Kind> } = {
  barrel: (brush, _, at) => {
    brush.stamp(DRUM, DRUM_COLOR, at, at.presence * 3);
  },
  crate: (brush, _, at, { drift }) => {
    brush.stamp(CRATE, CRATE_COLOR, at, at.presence);
    brush.disc(GLINT, CRATE_COLOR, { x: at.x + 18, y: at.y - 34 }, 18 * pulse(drift, 2) ** 3, at.presence);
  },
  mine: (brush, { reach }, at, { drift }) => {
    const lamp = { x: at.x, y: at.y - 17 };
    brush.ring(DANGER, at, reach, 1.6, at.presence * 0.6, { sides: 18, dash: 0.45 });
    brush.stamp(MINE, CRATE_COLOR, at, at.presence * 3);
    brush.disc(EMBER, DANGER, lamp, 9 + pulse(drift, 1.1) * 9, at.presence);
  },
  crystal: (brush, { tint }, { x, y, presence }, { drift, look }) => {
    const at = { x, y: y + Math.sin(drift * 1.6) * 3 };
    brush.glow(look.tints[tint], at, 64, presence * 0.6);
    brush.stamp(CRYSTALS[tint], look.tints[tint], at, presence);
  },
  portal: (brush, { to }, at, { drift }) => {
    // Each of a pair dots half of the way to the other.
    for (let dot = 0; dot < PORTAL_LINK_DOTS; dot++) {
      const share = (dot + cycle(drift * 0.6)) / PORTAL_LINK_DOTS;
      brush.disc(EMBER, PORTAL_COLOR, arch(at, to, 0, share / 2), 7, at.presence * (1 - share) * 0.8);
    }
    brush.stamp(PORTAL, PORTAL_COLOR, at, at.presence, drift * 1.3);
  },
  well: (brush, { exchangesLeft }, at, { drift }) => {
    const { presence } = at;
    brush.ring(WELL_COLOR, at, OBJECT_RADIUS.well, 1.6, presence * 0.5, {
      sides: 32,
      dash: 0.3,
      turn: drift * 0.05,
    });
    for (let mote = 0; mote < WELL_MOTES; mote++) {
      const fallen = cycle(drift * 0.4 + mote * 0.37);
      const angle = mote * 2.4 + fallen * 0.6;
      const place = polar(at, angle, lerp(OBJECT_RADIUS.well, WELL.core, fallen * fallen));
      brush.stamp(STREAK, WELL_COLOR, place, presence * fallen, angle + 2.9, 0.2 + fallen * 0.4, 0.8);
    }
    brush.disc(SINGULARITY, WELL_COLOR, at, WELL.core * 0.7 * presence);
    // One orbit for each exchange that it has left. The Deep's own wells never close.
    for (let orbit = 0; orbit < Math.min(exchangesLeft, WELL_ORBITS); orbit++)
      brush.ring(WELL_COLOR, at, 38 + orbit * 16, 2.2, presence, { squash: 0.28, sides: 16 });
  },
};

/** What lies on the ground keeps its x as the ground sinks. Two portals may share an x, but never move. */
const keyOf = ({ kind, x, y }: FieldObject): string =>
  kind === 'portal' ? `${kind} ${x} ${y}` : `${kind} ${x}`;

/** Barrels, crates, mines, crystals, portals and wells. */
export class FieldObjects {
  private readonly shown = new Map<string, Shown>();
  private objects: readonly FieldObject[] | null = null;

  draw(brush: Brush, frame: BattleFrame): void {
    const { battle, dt, isLast } = frame;
    if (battle.objects !== this.objects) this.follow(battle.objects);
    const step = isLast ? 1 : dt / FADE_SECONDS;
    for (const [key, shown] of this.shown) {
      const { object } = shown;
      shown.y = approach(shown.y, object.y, dt, 0.06);
      shown.presence = Math.min(1, shown.presence + (battle.objects.includes(object) ? step : -step));
      if (shown.presence < 0) this.shown.delete(key);
      else (DRAWINGS[object.kind] as Drawing<FieldObject['kind']>)(brush, object, shown, frame);
    }
  }

  private follow(objects: readonly FieldObject[]): void {
    const presence = this.objects ? 0 : 1;
    this.objects = objects;
    for (const object of objects) {
      const known = this.shown.get(keyOf(object));
      if (known) known.object = object;
      else this.shown.set(keyOf(object), { object, x: object.x, y: object.y, presence });
    }
  }
}
