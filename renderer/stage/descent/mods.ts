// What each mod adds to a shell in flight. Each has a place of its own, so that any three show at once.
import type { ModId } from '@shared/content/descent/mods';
import type { Point } from '@shared/math';
import type { Brush } from '../paint/brush';
import { ELDRITCH, WHITE } from '../paint/color';
import type { Ornament } from '../shells/shells';
import { isWrap } from '../shells/track';
import { drawing, GOLD, lamp, line, plate, seam, STEEL, wire, type Drawing } from './art/drawing';
import { around, oval, repeat, slab, spiked } from './art/paths';
import { sway, type Piece } from './art/puppet';
import { stampPieces } from './art/stamp';

interface Flying {
  brush: Brush;
  time: number;
  /** Where it was so many ticks ago, and `aside` units off its path. */
  wake: (ticks: number, aside: number) => Point;
}

/** Returns what it wears, flying to the right. */
type ModLook = (flying: Flying) => Piece[];

const WAKE_TICKS = 14;
const SPECTRUM = ['#ff3d6e', '#ffd23d', '#3dffb0', '#4d8bff'];

function streamer({ brush, wake }: Flying, color: string, asideAt: (ticks: number) => number): void {
  for (let ticks = 0; ticks < WAKE_TICKS; ticks += 2) {
    const [from, to] = [wake(ticks, asideAt(ticks)), wake(ticks + 2, asideAt(ticks + 2))];
    if (!isWrap(from, to)) brush.line(color, from, to, 2.4, 1 - ticks / WAKE_TICKS);
  }
}

const worn =
  (art: Drawing, move: (time: number) => Omit<Piece, 'art'> = () => ({})): ModLook =>
  ({ time }) => [{ art, ...move(time) }];

const MOD_LOOKS: Record<ModId, ModLook> = {
  splitter: worn(
    drawing(
      wire('M8 -5L22 -15M8 5L22 15M14 0L28 0', '#ffe14d', 1),
      lamp(oval(24, -16, 3) + oval(31, 0, 3) + oval(24, 16, 3), '#ffe14d'),
    ),
  ),
  skipper: worn(
    wire(`M0 0${repeat(6, (turn) => `L${-3 - turn * 3.6} ${turn % 2 ? 7 : -7}`)}L-24 0`, '#8dff7a', 1.8),
    (time) => ({ x: -11, scale: 1 + sway(time, 0.25) * 0.2 }),
  ),
  drill: worn(drawing(plate('M10 -7L32 0L10 7Z', STEEL), seam('M14 -5L17 4M20 -3L22 3')), (time) => ({
    squash: 1 + sway(time, 0.12) * 0.15,
  })),
  'ball-bearing': worn(
    drawing(line(oval(0, 0, 17), STEEL.trim, 1.4), plate(around(6, oval(17, 0, 2.6)), STEEL)),
    (time) => ({ turn: time * 9 }),
  ),
  'homing-fin': worn(
    plate('M2 -6L-14 -22L-10 -5ZM2 6L-14 22L-10 5Z', { trim: '#ffb8f0', light: '#ff4fd8', shade: '#8a1f9e' }),
  ),
  gyro: worn(wire(oval(0, 0, 23, 7) + oval(0, 0, 7, 23), '#7df9ff', 1.1), (time) => ({ turn: time * -5 })),
  'twin-barrel': (flying) => {
    for (const aside of [-9, 9]) streamer(flying, WHITE, () => aside);
    return [];
  },
  prism: (flying) => {
    SPECTRUM.forEach((color, band) => {
      streamer(flying, color, (ticks) => (band - 1.5) * (2 + ticks * 0.8));
    });
    return [];
  },
  'fault-spike': (flying) => {
    streamer(flying, '#d2ff5e', (ticks) => (ticks % 4 ? 11 : -11) * Math.min(1, ticks));
    return [];
  },
  piston: worn(plate(slab(0, -2, 9, 4) + slab(8, -12, 5, 24), GOLD), (time) => ({
    x: 11 + sway(time, 0.3) * 3,
  })),
  hex: worn(wire(spiked(6, 27) + around(6, 'M0 -27L0 -20'), ELDRITCH, 1.3), (time) => ({ turn: time * 2 })),
  magazine: worn(
    plate(
      repeat(
        3,
        (round) =>
          `M${-22 - round * 8} 6L${-22 - round * 8} -3L${-20 - round * 8} -8L${-18 - round * 8} -3L${-18 - round * 8} 6Z`,
      ),
      GOLD,
    ),
  ),
};

export const drawMods: Ornament = (brush, { time }, { mods = [], motion, generation }, past) => {
  if (mods.length === 0 || motion === 'flowing') return;
  const [at, behind, ahead] = [past(0), past(1), past(-1)];
  const tilt = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
  const wake = (ticks: number, aside: number): Point => {
    const { x, y } = past(ticks);
    return { x: x - Math.sin(tilt) * aside, y: y + Math.cos(tilt) * aside };
  };
  // A warhead has split already, and there may be dozens of them, so each wears one mod only.
  const shown = generation ? mods.filter((mod) => mod !== 'splitter').slice(0, 1) : mods;
  for (const mod of shown)
    stampPieces(brush, MOD_LOOKS[mod]({ brush, time, wake }), { ...at, tilt, scale: generation ? 0.75 : 1 });
};
