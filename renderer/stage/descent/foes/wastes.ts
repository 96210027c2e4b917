// The machines of the Neon Wastes.
import { DANGER, fade, INK, WHITE } from '../../paint/color';
import { drawing, flat, GOLD, hollow, HOT, lamp, line, plate, rod, seam, STEEL } from '../art/drawing';
import { barrel, cog, treads } from '../art/fittings';
import { oval, repeat, slab, tapered } from '../art/paths';
import { gun, joined, sway, type Model } from '../art/puppet';

const RED = { trim: '#ff7a94', light: '#e8174f', shade: '#47062b' };
const LOBBER = {
  treads: treads(28, RED),
  barrel: plate('M0 -2.6L21 -2.6Q27 -2.6 31 -6L31 6Q27 2.6 21 2.6L0 2.6Z', RED),
  hull: drawing(
    plate('M-27 -16L-27 -33L-21 -33L-21 -16Z', STEEL),
    plate('M-15 -18C-17 -39 15 -39 15 -18Z', RED),
    plate('M-30 -10L-25 -19L22 -19L31 -10Z', RED),
    flat('M0 -29L14 -27L15 -22L1 -23Z', INK),
    lamp('M4 -27L12 -25.6L12 -24L4 -24.6Z', HOT),
    flat(
      repeat(5, (rivet) => oval(-18 + rivet * 9, -14, 1.1)),
      INK,
    ),
  ),
  flap: rod('M0 0L9 0', STEEL.trim),
};

export const lobber: Model = {
  color: RED.trim,
  puppet: (mood) => [
    gun(LOBBER.barrel, mood),
    { art: LOBBER.treads },
    { art: LOBBER.hull, y: sway(mood.time, 0.5) * 0.6 },
    { art: LOBBER.flap, x: -28, y: -35, turn: -0.45 - sway(mood.time, 0.5) * 0.4 },
  ],
};

const ORANGE = { trim: '#ffc27a', light: '#ff6a2e', shade: '#5c1420' };
const SCOUT = {
  wheel: cog(10, 9, ORANGE),
  barrel: barrel(ORANGE, 1.2),
  body: drawing(
    rod('M-14 -17L-8 -28L4 -28L13 -16M-25 -18L-29 -28', ORANGE.trim, 1.6),
    plate('M-37 -32L-22 -29L-22 -26L-36 -27Z', ORANGE),
    plate('M-27 -21L6 -19L33 -10L24 -7L-22 -10Z', ORANGE),
    lamp('M18 -13L27 -10.5L18 -10Z', HOT),
  ),
  pennant: drawing(line('M0 0Q0 -16 -5 -30', ORANGE.trim), plate('M-5 -30L-20 -24L-3 -21Z', RED)),
};

export const scout: Model = {
  color: ORANGE.trim,
  puppet: (mood) => [
    { art: SCOUT.pennant, x: -14, y: -20, turn: sway(mood.time, 0.8) * 0.16 },
    gun(SCOUT.barrel, mood),
    { art: SCOUT.body, y: sway(mood.time, 0.35) * 0.9 },
    { art: SCOUT.wheel, x: -17, y: -11, turn: mood.time * 3, scale: 1.1 },
    { art: SCOUT.wheel, x: 19, y: -8, turn: mood.time * 4, scale: 0.8 },
  ],
};

const CONCRETE = { trim: '#f2c9d9', light: '#a35c7d', shade: '#33142e' };
const SAND = { trim: '#ffd9a0', light: '#c9804a', shade: '#4d2420' };
const BUNKER = {
  barrel: barrel(RED, 2.4),
  dome: drawing(
    plate('M-37 0L-33 -17L-20 -28L20 -28L33 -17L37 0Z', CONCRETE),
    seam('M-20 -28L-24 -17L-26 0M-33 -17L-24 -17M-8 -28L-6 -23L-10 -21'),
    flat('M-15 -20L29 -20L32 -12L-17 -12Z', INK),
    lamp('M-2 -18L8 -15.5L-2 -14.5ZM23 -18L13 -15.5L23 -14.5Z', DANGER),
  ),
  periscope: drawing(rod('M0 0L0 -16L6 -16', STEEL.trim, 3), lamp(oval(8, -16, 1.8, 2.4), HOT)),
  sandbags: drawing(
    rod('M32 0L48 -20M48 0L35 -18M-32 0L-48 -20M-48 0L-35 -18', STEEL.trim, 1.8),
    ...[-33, 33, -20, 20, -7, 7].map((x) => plate(oval(x, -3, 7, 4), SAND)),
  ),
};

export const bunker: Model = {
  color: CONCRETE.trim,
  puppet: (mood) => [
    { art: BUNKER.periscope, x: -14, y: -22 + sway(mood.time, 3.4) * 5 },
    gun(BUNKER.barrel, mood),
    { art: BUNKER.dome },
    ...(mood.pose === 'dug-in' ? [{ art: BUNKER.sandbags }] : []),
  ],
};

const RUST = { trim: '#ff9a7a', light: '#c2302a', shade: '#3d0a14' };
const MORTAR = {
  tube: drawing(
    plate('M-12 -10L23 -11L23 11L-12 10Q-24 0 -12 -10Z', RUST),
    plate(slab(21, -14, 8, 28), GOLD),
    flat(oval(29, 0, 2.6, 11), INK),
    seam('M8 -10L8 10M13 -10L13 10', 1.8),
  ),
  bed: drawing(
    plate('M-18 -5L-6 -28L6 -28L18 -5Z', STEEL),
    plate('M-32 0L-27 -7L27 -7L32 0Z', RUST),
    ...[-26, -17].map((x) =>
      plate(`M${x - 3.5} -8L${x - 3.5} -17Q${x} -27 ${x + 3.5} -17L${x + 3.5} -8Z`, GOLD),
    ),
  ),
  wheel: cog(7, 7, GOLD),
};

export const mortar: Model = {
  color: RUST.trim,
  puppet: (mood) => [
    { ...gun(MORTAR.tube, mood), squash: 1 + sway(mood.time, 2) * 0.05 + mood.effort * 0.3 },
    { art: MORTAR.bed },
    { art: MORTAR.wheel, y: -mood.pivot, turn: sway(mood.time, 4) },
  ],
};

const PINK = { trim: '#ff9ae0', light: '#e81fb0', shade: '#3d0647' };
const MITE = {
  leg: rod('M0 0L8 -3L12 8', PINK.trim, 1.3),
  hindLeg: rod('M0 0L-8 -3L-12 8', PINK.trim, 1.3),
  sting: plate(tapered('M0 0Q10 -1 24 0', 6), GOLD),
  shell: drawing(
    plate('M-15 -6C-17 -23 10 -24 11 -6Z', PINK),
    seam('M-7 -18Q-4 -12 -6 -6M1 -18Q4 -12 2 -6'),
    hollow(oval(12, -9, 5.5), PINK),
    lamp(oval(13, -9.5, 2.6), HOT),
    line('M16 -6Q22 -5 20 -1', fade(WHITE, 0.9)),
  ),
};

export const mite: Model = {
  color: PINK.trim,
  puppet: (mood) => [
    ...[-8, -1, 2, 8].map((x, leg) => ({
      art: x < 0 ? MITE.hindLeg : MITE.leg,
      x,
      y: -8,
      turn: sway(mood.time + leg * 0.17, 0.45) * 0.22,
    })),
    ...joined([gun(MITE.sting, mood), { art: MITE.shell }], { y: sway(mood.time, 0.45) * 0.8 }),
  ],
};
