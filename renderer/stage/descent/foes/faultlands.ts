// The mining machines of the Faultlands.
import { DANGER, fade, INK, WHITE } from '../../paint/color';
import { cycle, pulse } from '../../paint/curves';
import {
  aura,
  ball,
  column,
  drawing,
  flat,
  GOLD,
  hollow,
  HOT,
  lamp,
  line,
  plate,
  rod,
  seam,
  STEEL,
  wire,
} from '../art/drawing';
import { barrel, treads } from '../art/fittings';
import { both, oval, repeat, slab, times } from '../art/paths';
import { gun, joined, sway, type Model } from '../art/puppet';

const HAZARD = { trim: '#ffe27a', light: '#f2941f', shade: '#5c2410' };
const DYNAMITE = { trim: '#ff8a8a', light: '#e8203d', shade: '#5c0a20' };
const BIT_FRAMES = 4;
const SAPPER = {
  barrel: barrel(HAZARD, 1.6),
  body: drawing(
    treads(24, HAZARD),
    ...[-25, -19, -13].map((x) => plate(slab(x - 2, -35, 4.4, 17), DYNAMITE)),
    line('M-27 -28L-10 -28', INK, 2.4),
    line('M-19 -36Q-20 -44 -27 -44', WHITE),
    plate('M-27 -10L-27 -20L-7 -20L-3 -27L11 -27L15 -10Z', HAZARD),
    line(
      repeat(4, (stripe) => `M${-23 + stripe * 8} -11L${-19 + stripe * 8} -17`),
      INK,
      2.6,
    ),
    lamp(slab(2, -24, 7, 3), DANGER),
  ),
  bits: times(BIT_FRAMES, (frame) =>
    drawing(
      plate('M0 -11L30 0L0 11Z', STEEL),
      seam(
        repeat(4, (thread) => {
          const x = (thread + frame / BIT_FRAMES) * 6;
          return `M${x} ${-11 + x * 0.37}L${x + 4} ${9.5 - x * 0.37}`;
        }),
        1.8,
      ),
    ),
  ),
  spark: drawing(aura(0, 0, 9, HOT), lamp(oval(0, 0, 1.8), HOT)),
};

export const sapper: Model = {
  color: HAZARD.trim,
  puppet: (mood) => [
    gun(SAPPER.barrel, mood),
    {
      art: SAPPER.bits[Math.floor(cycle(mood.time * 4) * BIT_FRAMES)] ?? [],
      x: 14,
      y: -15,
      turn: 0.3 + mood.effort * 0.6,
    },
    { art: SAPPER.body },
    { art: SAPPER.spark, x: -27, y: -44, scale: 0.7 + pulse(mood.time, 0.4) * 0.6 },
  ],
};

const BRICK = { trim: '#ffb89a', light: '#d9552e', shade: '#4d1420' };
const MASON = {
  barrel: barrel(BRICK, 1.6, 26),
  body: drawing(
    rod('M-20 -30L-14 -56L32 -52M-14 -56L-8 -30M-14 -56L-28 -48M-17 -43L-11 -43', HAZARD.trim, 2.2),
    treads(26, BRICK),
    plate('M-27 -10L-27 -34L-18 -34L-18 -29L-9 -29L-9 -34L0 -34L0 -29L9 -29L9 -34L18 -34L18 -10Z', BRICK),
    seam(
      'M-27 -23L18 -23M-27 -16L18 -16M-16 -23L-16 -16M-4 -23L-4 -16M8 -16L8 -10M-10 -16L-10 -10M-21 -16L-21 -10',
    ),
    flat(slab(4, -27, 13, 7), INK),
    lamp(slab(7, -25, 8, 3), HOT),
    plate('M23 -22L29 -22Q26 -8 36 0L23 0Z', STEEL),
  ),
  load: drawing(
    line('M0 0L0 9', WHITE, 1),
    plate(slab(-8, 9, 16, 9), BRICK),
    seam('M-8 13.5L8 13.5M0 9L0 13.5', 1),
  ),
};

export const mason: Model = {
  color: BRICK.trim,
  puppet: (mood) => [
    gun(MASON.barrel, mood),
    { art: MASON.body },
    { art: MASON.load, x: 31, y: -52, turn: sway(mood.time, 2.2) * 0.3 - mood.effort },
  ],
};

const ROYAL = { trim: '#ffa8d9', light: '#d12e8f', shade: '#3d0a3d' };
const WARD_COLOR = '#7dd3ff';
const BEARER = {
  legs: drawing(
    rod('M-12 -18L-22 -10L-17 -1M-4 -18L3 -10L-2 -1', ROYAL.trim, 3.2),
    rod('M-24 0L-11 0M-7 0L6 0', STEEL.trim, 2.4),
  ),
  body: drawing(
    rod('M-16 -34L-16 -44M-23 -54Q-23 -44 -16 -44Q-9 -44 -9 -54', STEEL.trim, 1.8),
    plate('M-25 -24Q-24 -39 -8 -38L4 -32L4 -17L-18 -15Z', ROYAL),
    lamp(slab(-13, -31, 10, 2.6), HOT),
  ),
  orb: drawing(aura(0, 0, 13, WARD_COLOR), lamp(oval(0, 0, 3.6), WARD_COLOR)),
  shield: drawing(
    plate(both('M0 -25L15 -20L15 3Q13 15 0 22'), GOLD),
    flat(both('M0 -20L11 -16.5L11 2Q9 11 0 17'), '#47124f', INK),
    wire(both('M0 -11L7 -7L7 1L0 6'), WARD_COLOR),
  ),
};

export const bearer: Model = {
  color: ROYAL.trim,
  puppet: ({ time, effort }) => [
    { art: BEARER.legs },
    ...joined(
      [{ art: BEARER.body }, { art: BEARER.orb, x: -16, y: -53, scale: 0.8 + pulse(time, 1.3) * 0.4 }],
      { y: sway(time, 2) },
    ),
    { art: BEARER.shield, x: 13, y: -23 - sway(time, 2) * 1.5 - effort * 10 },
  ],
};

const CORAL = { trim: '#ff9aa8', light: '#f0305e', shade: '#420a33' };
const DRONE = {
  barrel: barrel(STEEL, 1.5),
  body: drawing(
    rod(both('M10 -19L27 -21L27 -28M8 -8L14 0L19 0'), STEEL.trim, 1.8),
    plate(both('M23 -25L31 -25L30 -15L24 -15Z'), CORAL),
    plate(both('M0 -27L11 -25L19 -16L9 -5L0 -3'), CORAL),
    flat(oval(3, -15, 7), INK),
    lamp(oval(4, -15, 3.6), HOT),
  ),
  rotor: drawing(flat(oval(0, 0, 16, 3), fade(CORAL.trim, 0.3)), line('M-15 0L15 0', WHITE, 1.8)),
};

export const drone: Model = {
  color: CORAL.trim,
  puppet: (mood) =>
    joined(
      [
        gun(DRONE.barrel, mood),
        { art: DRONE.body },
        ...[-27, 27].map((x) => {
          const scale = 0.7 + pulse(mood.time + x, 0.14) * 0.3;
          return { art: DRONE.rotor, x, y: -30, scale, squash: 1 / scale };
        }),
      ],
      { y: sway(mood.time, 1.7) * 2.5, turn: sway(mood.time, 2.9) * 0.07 },
    ),
};

const SIGNAL = { trim: '#ffb8f0', light: '#b83dd9', shade: '#2e0a4d' };
const SPOTTER = {
  tripod: drawing(
    rod('M0 -30L-14 -20L-21 0M0 -30L14 -20L21 0M0 -30L1 0', SIGNAL.trim, 2),
    plate(oval(0, -29, 5, 4), STEEL),
  ),
  scope: drawing(
    plate('M-19 -4L-6 -5L-6 5L-19 4Z', STEEL),
    plate('M-8 -7L17 -11L17 11L-8 7Z', SIGNAL),
    hollow(oval(17, 0, 6, 11), SIGNAL),
    ball(oval(18, 0, 4, 8), WHITE, DANGER, '#7a0a2e'),
  ),
  dish: drawing(plate('M-9 -9Q0 4 9 -9Z', STEEL), line('M0 4L0 -15', WHITE)),
};

export const spotter: Model = {
  color: SIGNAL.trim,
  puppet: ({ time }) => [
    { art: SPOTTER.tripod },
    ...joined(
      [{ art: SPOTTER.dish, x: -5, y: -9, turn: -0.3 + sway(time, 2.3) * 0.5 }, { art: SPOTTER.scope }],
      { y: -38, turn: sway(time, 4) * 0.14 },
    ),
  ],
};

const FRIEND = { trim: '#b8ffe0', light: '#14b37d', shade: '#05301f' };
const BEACON = {
  tower: drawing(
    plate(both('M0 -38L7 -38L13 -6L18 -5L18 0L0 0'), FRIEND),
    line('M-9 -23L8 -30M-11 -10L10 -18', fade(WHITE, 0.85), 3),
    hollow(slab(-7, -50, 14, 11), FRIEND),
    plate(`${both('M0 -58L10 -50L0 -50')}${slab(-11, -40, 22, 3)}`, FRIEND),
    lamp(oval(0, -45, 4), HOT),
  ),
  beams: column(both('M3 0L34 -9L34 9Z'), fade(HOT, 0), fade(HOT, 0.9), fade(HOT, 0)),
};

export const beacon: Model = {
  color: FRIEND.trim,
  puppet: ({ time }) => {
    const scale = 0.4 + pulse(time, 2.4) * 0.8;
    return [{ art: BEACON.beams, y: -45, scale, squash: 1 / scale }, { art: BEACON.tower }];
  },
};
