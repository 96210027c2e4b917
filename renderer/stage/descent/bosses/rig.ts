// A walking drill: a hard shell, over a belly of glass.
import { DANGER, fade, INK, WHITE } from '../../paint/color';
import { cycle, hash, pulse } from '../../paint/curves';
import {
  aura,
  ball,
  column,
  drawing,
  flat,
  GOLD,
  hide,
  hollow,
  HOT,
  lamp,
  line,
  looming,
  plate,
  rod,
  seam,
  STEEL,
} from '../art/drawing';
import { cog, FIRE, flame, lattice } from '../art/fittings';
import { around, both, oval, placed, repeat, slab, times } from '../art/paths';
import { gun, sway, type Model, type Piece } from '../art/puppet';
import type { SetPiece } from './setPiece';

const PAINT = { trim: '#ffe27a', light: '#ffc233', shade: '#b8243d' };
const IRON = { trim: '#d9c9ff', light: '#54468f', shade: '#140b2e' };
const FAR = { trim: '#ff9a5e', light: '#5c1a52', shade: '#1f0830' };
const CRUDE = '#ff3dc8';
const BIT_FRAMES = 6;

const LEGS = drawing(
  rod(both('M66 -52L96 -30'), STEEL.trim, 3),
  hide(both('M66 -78L104 -66L112 -46L100 -8L90 -8L92 -48L66 -58Z'), PAINT),
  line(both('M96 -34L104 -40M94 -22L101 -27'), INK, 4),
  plate(both('M78 0L86 -10L104 -10L114 0Z'), IRON),
  hollow(both(oval(100, -57, 6)), GOLD),
);

const BELLY = drawing(
  aura(0, -24, 90, CRUDE, 0.4),
  hollow(both('M0 -50L74 -50L66 -12L0 -12'), IRON),
  ...times(8, (vial) => {
    const glass = slab(-61 + vial * 15.7, -48, 12, 33);
    return drawing(
      column(glass, '#a30f8a', '#ffe0f8', CRUDE, '#a30f8a'),
      flat(slab(-61 + vial * 15.7, -48, 12, 8 + ((vial * 5) % 11)), fade(INK, 0.6)),
    );
  }),
  plate(both('M0 -15L68 -15L64 -9L28 -9L22 -1L0 -1'), IRON),
);

const BITS = times(BIT_FRAMES, (frame) =>
  drawing(
    line(both('M0 0L17 0L0 74'), INK, 5),
    column(both('M0 0L17 0L0 74'), STEEL.shade, WHITE, STEEL.light, STEEL.shade),
    line(
      repeat(5, (thread) => {
        const y = (thread + frame / BIT_FRAMES) * 12.5;
        return `M${-19 + y * 0.23} ${y}L${17 - y * 0.23} ${y + 8}`;
      }),
      GOLD.light,
      3,
    ),
  ),
);

const CASING = drawing(
  hide(both('M0 -90L70 -90L88 -68L86 -44L58 -38L46 -46L0 -42'), PAINT),
  flat(both('M0 -90L70 -90L76 -82L0 -82'), '#fff3b0', PAINT.light),
  flat(
    repeat(11, (stripe) => placed('M0 0L7 0L13 -8L6 -8Z', -72 + stripe * 13, -82)),
    INK,
  ),
  flat(both('M0 -66L14 -68L64 -77L58 -58L20 -54L0 -58'), INK),
  ...[-38, 38].map((x) => aura(x, -65, 24, DANGER)),
  lamp(both('M18 -64L57 -71.5L53 -61.5L23 -58.5Z'), DANGER),
  seam(both('M70 -78L76 -46M6 -52L6 -45M16 -50L16 -45M26 -50L26 -46'), 2.2),
  flat(both(oval(80, -62, 1.6) + oval(80, -52, 1.6)), INK),
);

const WORKS = drawing(hollow(both('M0 -88L72 -88L78 -50L0 -46'), IRON), aura(0, -66, 60, '#ff6a2e'));
const FRAME = drawing(
  rod(both('M0 -88L74 -88L78 -50L0 -46M24 -88L24 -48'), IRON.trim, 2.4),
  hide('M-88 -68L-70 -90L-52 -90L-62 -78L-58 -66L-72 -60L-70 -42L-86 -44Z', PAINT),
  hide('M88 -68L70 -90L62 -90L70 -74L66 -60L86 -50Z', PAINT),
);
const CORE = drawing(ball(oval(0, 0, 17), WHITE, HOT, DANGER), flat(oval(0, 0, 4, 12), INK));
const GEAR = cog(19, 10, GOLD);

export const rig: Model = {
  color: PAINT.trim,
  isFixed: true,
  puppet: ({ time, stage, effort }) => {
    const bare: Piece[] = [
      { art: WORKS },
      ...[-46, 46].map((x) => ({ art: GEAR, x, y: -68, turn: time * Math.sign(x) * 3 })),
      { art: CORE, y: -67, scale: 1 + pulse(time, 0.5) * 0.15 },
      { art: FRAME },
    ];
    return [
      { art: LEGS },
      {
        art: BITS[Math.floor(cycle(time * 3) * BIT_FRAMES)] ?? [],
        y: -22 + pulse(time, 1.6) * 8 + effort * 14,
      },
      { art: BELLY },
      ...(stage === 'blowout' ? bare : [{ art: CASING }]),
    ];
  },
};

const DERRICK = {
  tower: drawing(
    rod(lattice(96, 25, 10, 5), PAINT.trim, 2),
    plate(slab(-27, -5, 54, 5), IRON),
    plate(slab(-22, -60, 44, 5), PAINT),
  ),
  block: drawing(line('M0 0L0 -34', WHITE), plate(both('M0 -8L7 -6L7 6L0 16'), STEEL)),
  crown: drawing(plate(both('M0 -112L13 -110L19 -94L0 -94'), PAINT), lamp(oval(0, -102, 4), DANGER)),
  thrower: drawing(
    plate(slab(0, -3, 22, 6), IRON),
    plate('M20 -7L40 0L20 7Z', STEEL),
    seam('M25 -5L28 4M31 -3L33 2'),
  ),
};

export const derrick: Model = {
  color: PAINT.trim,
  isFixed: true,
  puppet: (mood) => [
    { art: DERRICK.block, y: -50 + sway(mood.time, 1.6) * 12 },
    { art: DERRICK.tower },
    gun(DERRICK.thrower, mood),
    { art: DERRICK.crown },
  ],
};

const PUMP = {
  stand: drawing(
    rod('M-13 -2L0 -30L13 -2M-7 -15L7 -15M24 -2L24 -26', STEEL.trim, 2.4),
    plate(slab(-26, -5, 52, 5), IRON),
  ),
  beam: drawing(
    plate(slab(-24, -3, 44, 6), PAINT),
    plate('M17 -11Q34 -6 27 14L17 5Z', { trim: '#b8ffc9', light: '#2ed96b', shade: '#06401f' }),
    flat(oval(0, 0, 2), INK),
  ),
  crank: cog(8, 6, STEEL),
};

export const pump: Model = {
  color: PAINT.trim,
  isFixed: true,
  puppet: ({ time, effort }) => [
    { art: PUMP.stand },
    { art: PUMP.crank, x: -18, y: -13, turn: time * 4 },
    { art: PUMP.beam, y: -31, turn: sway(time, 1.6) * 0.3 + effort * 0.3 },
  ],
};

const STACKS = [
  [-128, -250],
  [-168, -196],
] as const;
const HUB = { x: 168, y: -196 };
const REFINERY = drawing(
  line(`M-50 -330L${HUB.x} ${HUB.y}M-50 -330L-230 -110M-50 -330L70 -150`, fade(FAR.trim, 0.4), 1.2),
  line(
    placed(lattice(400, 40, 7, 10), -50, 70) + placed(lattice(250, 20, 10, 8), -44, -66, 1.02),
    fade(FAR.trim, 0.4),
    2,
  ),
  ...STACKS.map(([x, top]) =>
    drawing(
      looming(`M${x - 8} ${top}L${x + 8} ${top}L${x + 15} 120L${x - 15} 120Z`, FAR),
      flat(slab(x - 8, top + 10, 16, 7) + slab(x - 9, top + 26, 18, 7), fade(FAR.trim, 0.4)),
    ),
  ),
  looming(oval(-226, -66, 52), FAR),
  line(
    'M-276 -76Q-226 -60 -176 -76M-262 -102Q-226 -92 -190 -102M-226 -118L-226 -138L-128 -138',
    fade(FAR.trim, 0.4),
    2,
  ),
  looming('M-290 140L-270 -40L-150 -40L-150 -116L-96 -116L-80 -140L40 -140L70 -96L130 -60L170 140Z', FAR),
  flat(
    repeat(12, (pane) => slab(-262 + pane * 11, -28, 7, 4)),
    fade(HOT, 0.35),
  ),
  flat(
    repeat(10, (pane) => slab(-74 + pane * 11, -128, 7, 4)),
    fade(HOT, 0.5),
  ),
);
const BOOM = looming(`M20 -110L${HUB.x} ${HUB.y - 9}L${HUB.x} ${HUB.y + 9}L60 -80Z`, FAR);
/** Hidden by the ground, until that is blown away and the Rig must still have something to stand on. */
const PILES = drawing(
  plate(both(slab(86, 0, 20, 330)), IRON),
  seam(both(repeat(11, (joint) => `M86 ${15 + joint * 30}L106 ${15 + joint * 30}`))),
  rod(
    repeat(3, (bay) => both(`M-86 ${20 + bay * 100}L86 ${120 + bay * 100}`)),
    IRON.light,
    3,
  ),
);
const BUCKET_WHEEL = drawing(
  line(oval(0, 0, 76), FAR.shade, 14),
  line(oval(0, 0, 83) + oval(0, 0, 68) + around(10, 'M12 0L66 -18M12 0L66 18'), fade(FAR.trim, 0.45), 1.8),
  line(around(10, 'M80 -14L104 -18L96 -8L106 -4Q102 16 80 16Z'), fade(FAR.trim, 0.55), 3),
  flat(around(10, 'M80 -14L104 -18L96 -8L106 -4Q102 16 80 16Z') + oval(0, 0, 16), FAR.shade),
  line(oval(0, 0, 16), fade(FAR.trim, 0.6), 2),
);
const GUSHER = flame(CRUDE, '#ff9ae8');
const GOUT = flat('M0 -60Q22 0 0 6Q-22 0 0 -60Z', fade(CRUDE, 0.2), CRUDE, '#ffd0f2');

export const RIG: SetPiece = {
  color: PAINT.trim,
  entrance: { x: 0, y: -760 },
  falls: true,
  backcloth: ({ time, stage }) => {
    const isBlown = stage === 'blowout';
    const flicker = (phase: number): number => 1 + pulse(time + phase, 0.31) * 0.25;
    return [
      ...STACKS.map(([x, y]) => ({
        art: FIRE,
        x,
        y,
        scale: isBlown ? 0.9 : 0.36,
        squash: flicker(x),
        alpha: 0.8,
      })),
      { art: BOOM },
      { art: REFINERY },
      { art: PILES },
      { art: BUCKET_WHEEL, ...HUB, turn: time * (isBlown ? 0.9 : 0.25) },
      ...times(isBlown ? 14 : 0, (gout) => {
        const flown = cycle(time * 0.5 + gout / 14);
        const lean = (hash(gout, 4) - 0.5) * 260;
        const [y, rise] = [-190 - flown * 520 + flown * flown * 520, flown * 1040 - 520];
        return {
          art: GOUT,
          x: -20 + lean * flown,
          y,
          turn: Math.atan2(-lean, rise),
          scale: 0.5 - flown * 0.3,
          alpha: (1 - flown) * 2,
        };
      }),
      ...(isBlown ? [{ art: GUSHER, x: -20, y: -80, scale: 0.9, squash: flicker(0) * 2.6 }] : []),
    ];
  },
};
