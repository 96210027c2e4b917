// What a match adds to the picture: a light on the tank whose turn it is, and each seat's badge on its shells.
import { actingSeat, seatOfTank } from '@renderer/game/match';
import { hueOf, SEAT_BADGES, SEAT_COLORS, shapeOf } from '@renderer/theme/seats';
import { callsignOf } from '@shared/content/callsigns';
import { TIER_IDS } from '@shared/content/rounds';
import type { MatchSeat } from '@shared/content/versus';
import type { Point } from '@shared/math';
import type { RunView } from '@shared/view';
import { homeOf } from './backdrop/home';
import { BATTLE_VISTA } from './backdrop/vista';
import type { BattleFrame, Look } from './frame';
import { fade, INK, mix, WHITE } from './paint/color';
import { pulse } from './paint/curves';
import { fill, spread, stroke, vertical } from './paint/pen';
import { CHEVRON, square, type Stencil } from './paint/stencils';
import type { Cast } from './reactions/moment';
import { reactToMatch } from './reactions/toMatch';
import type { Staging } from './staging';

/** Clear of the tank's name. */
const MARKER_RISE = 136;
const SHAFT_HEIGHT = 380;
const BADGE_RISE = 30;

const SHAFT: Stencil = {
  box: [-64, -SHAFT_HEIGHT, 128, SHAFT_HEIGHT + 30],
  soft: true,
  paint: (pen, color) => {
    const stops = [0, 0.07, 0.16, 0.24].map((alpha) => fade(mix(color, WHITE, 0.15), alpha));
    const light = vertical(pen, -SHAFT_HEIGHT, 0, spread(...stops));
    for (const half of [62, 52, 40])
      fill(pen, `M${-half * 0.3} ${-SHAFT_HEIGHT}H${half * 0.3}L${half} 30H${-half}Z`, light);
  },
};

const BADGES = Object.fromEntries(
  Object.entries(SEAT_BADGES).map(([shape, path]): [string, Stencil] => [
    shape,
    {
      box: square(15),
      paint: (pen, color) => {
        pen.translate(-12, -12);
        stroke(pen, path, fade(INK, 0.8), 5);
        fill(pen, path, color);
      },
    },
  ]),
);

const colorOf = ({ color }: MatchSeat, { palette }: Look): string => SEAT_COLORS[palette][hueOf(color)];

function litTank({ view, look }: BattleFrame, { tanks }: Cast): (Point & { color: string }) | null {
  const [seat, at] = [actingSeat(view), tanks.positionOf(view.player.tank)];
  return seat?.standing && at && view.phase.kind !== 'shot'
    ? { x: at.x, y: at.y, color: colorOf(seat, look) }
    : null;
}

/** The rounds tour Survival's lands. */
export const matchStaging = (view: RunView): Staging => ({
  land: homeOf(callsignOf({ ...view.round, tier: TIER_IDS[view.round.number % TIER_IDS.length] ?? 'easy' })),
  vista: BATTLE_VISTA,
  drawBehind: (brush, frame, cast) => {
    const lit = litTank(frame, cast);
    if (lit) brush.stamp(SHAFT, lit.color, lit, 0.85 + pulse(frame.drift, 2) * 0.15);
  },
  drawSigns: (brush, frame, cast) => {
    const lit = litTank(frame, cast);
    if (lit)
      brush.stamp(
        CHEVRON,
        lit.color,
        { x: lit.x, y: lit.y - MARKER_RISE - pulse(frame.drift, 1) * 8 },
        1,
        0,
        1.7,
      );
  },
  react: (event, moment) => {
    reactToMatch(event, moment);
    return false;
  },
  ornament: (brush, { look }, { owner, generation, hazard }, past) => {
    const seat = generation === 0 && !hazard ? seatOfTank(view, owner) : undefined;
    const badge = seat && BADGES[shapeOf(seat.badge)];
    if (!badge) return;
    const { x, y } = past(0);
    brush.stamp(badge, colorOf(seat, look), { x, y: y - BADGE_RISE }, 1, 0, 0.9);
  },
});
