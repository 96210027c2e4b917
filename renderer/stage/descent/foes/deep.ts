// The things that live in the Deep.
import { DANGER, ELDRITCH, fade, INK, WHITE } from '../../paint/color';
import { pulse, TURN } from '../../paint/curves';
import {
  aura,
  ball,
  BONE,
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
} from '../art/drawing';
import { eye } from '../art/fittings';
import { both, oval, placed, repeat, spiked, tapered, times } from '../art/paths';
import { gun, joined, sway, type Model } from '../art/puppet';

const ROBE = { trim: '#ff8ab8', light: '#b81f5e', shade: '#2b0630' };
const CULTIST = {
  robe: drawing(
    plate('M-9 -32L8 -32L13 -14L19 0L10 -4L5 1L-2 -4L-9 1L-14 -4L-23 0L-14 -16Z', ROBE),
    line('M-8 -18L4 -18L-2 -8ZM-15 -5L-12 -8', GOLD.light, 1.3),
    plate('M-12 -31Q-14 -44 -17 -56Q6 -53 13 -36L8 -28Z', ROBE),
    flat('M-3 -32Q-4 -42 1 -46Q9 -42 10 -35L7 -31Z', INK),
    lamp(oval(1.5, -38, 1.3) + oval(6.5, -37.5, 1.3), ELDRITCH),
  ),
  staff: drawing(
    rod('M0 22L0 -17M-7 -31Q-9 -18 0 -17Q9 -18 7 -31', GOLD.trim, 1.6),
    plate('M-14 -5L1 -2L1 3L-12 6Z', ROBE),
  ),
  eye: eye(7),
};

export const cultist: Model = {
  color: ROBE.trim,
  isFlesh: true,
  puppet: ({ time, effort }) => [
    { art: CULTIST.robe, turn: sway(time, 2.6) * 0.05 },
    ...joined(
      [{ art: CULTIST.staff }, { art: CULTIST.eye, y: -29, scale: 1 + pulse(time, 1.3) * 0.2 + effort }],
      {
        x: 20,
        y: -23 - pulse(time, 2.6) * 4 - effort * 8,
        turn: 0.1,
      },
    ),
  ],
};

const GORE = { trim: '#ff8a9a', light: '#c4143d', shade: '#33041f' };
const LEECH = {
  ring: drawing(plate(oval(0, 0, 8, 11), GORE), lamp(oval(0, -3, 1.6, 2.6), ELDRITCH)),
  mouth: drawing(
    plate(oval(0, 0, 11, 13), GORE),
    flat(oval(2, 0, 8, 10), BONE.trim),
    flat(placed(spiked(8, 9.5, 4), 2, 0), INK),
    flat(oval(2, 0, 2), DANGER),
  ),
};
const LEECH_RINGS = 8;

export const leech: Model = {
  color: GORE.trim,
  isFlesh: true,
  puppet: ({ time, effort }) => [
    ...times(LEECH_RINGS, (ring) => {
      const along = ring / (LEECH_RINGS - 1);
      const scale = 0.4 + Math.sin(along * 2.1) * 0.55 + sway(time + along, 1) * 0.06;
      const hump = Math.sin(along * Math.PI) ** 2 * (9 + sway(time, 2) * 4);
      return {
        art: LEECH.ring,
        x: -35 + along * 54,
        y: -11 * scale - hump,
        turn: (along - 0.5) * 0.8,
        scale,
      };
    }),
    { art: LEECH.mouth, x: 27, y: -16, turn: -0.3, scale: 1 + sway(time, 1) * 0.06 + effort * 0.3 },
  ],
};

const SILVER = { trim: '#ffffff', light: '#d9a8ff', shade: '#5c2ea3' };
const MIRROR = {
  stand: plate(both('M0 -7L8 -7Q24 -11 25 -30Q33 -8 12 -2L17 0L0 0'), GOLD),
  glass: drawing(
    plate(both('M0 -25L17 0L0 19'), SILVER),
    flat('M0 -25L17 0L4 -2Z', fade('#7df9ff', 0.8)),
    flat('M-17 0L0 19L4 -2Z', fade('#ff4fd8', 0.6)),
    flat('M17 0L0 19L4 -2Z', fade(INK, 0.45)),
    line('M-9 -2L0 -15M-5 1L1 -8', WHITE, 1.5),
  ),
  shard: plate(both('M0 -5L2.6 0L0 5'), SILVER),
};

export const mirror: Model = {
  color: SILVER.light,
  puppet: ({ time, effort }) => [
    { art: MIRROR.stand },
    { art: MIRROR.glass, y: -28 + sway(time, 2.8) * 2, scale: 1 + effort * 0.25 },
    ...times(3, (shard) => {
      const angle = time * 1.1 + (shard / 3) * TURN;
      return {
        art: MIRROR.shard,
        x: Math.cos(angle) * 24,
        y: -42 + Math.sin(angle) * 6,
        scale: 0.8 + Math.sin(angle) * 0.2,
      };
    }),
  ],
};

const CHITIN = { trim: '#ffc99a', light: '#c2603d', shade: '#3d1424' };
const BURROWER = {
  shell: drawing(
    plate('M-31 -6L-39 -17L-27 -16L-31 -31L-18 -25L-17 -40L-7 -29L0 -41L5 -26Z', BONE),
    plate('M-31 0C-33 -34 12 -40 17 -10L15 0Z', CHITIN),
    seam('M-20 -22Q-13 -12 -17 0M-9 -27Q0 -14 -5 0M3 -26Q11 -14 7 0', 1.6),
  ),
  head: drawing(
    plate(placed(spiked(7, 8, 3), 23, 0), GORE),
    plate('M-4 -9Q12 -9 22 -2L22 2Q10 9 -4 8Z', CHITIN),
    lamp('M5 -5L12 -3L6 -1.5Z', HOT),
  ),
  claw: drawing(
    ...[-4, 0, 4].map((y) => plate(tapered(`M6 ${y}Q17 ${y * 1.8 - 3} 22 ${y * 1.6 + 4}`, 4), BONE)),
    plate(oval(3, 0, 7, 6), CHITIN),
  ),
};

export const burrower: Model = {
  color: CHITIN.trim,
  isFlesh: true,
  puppet: ({ time, effort }) => [
    { art: BURROWER.shell },
    { art: BURROWER.head, x: 12, y: -19, turn: -0.45 + sway(time, 1.1) * 0.1 - effort * 0.4 },
    { art: BURROWER.claw, x: 9, y: -7, turn: sway(time, 0.6) * 0.25 },
  ],
};

const QUEEN = { trim: '#f09aff', light: '#9a24c9', shade: '#26063d' };
const EGGS = [
  [-14, -8, 6],
  [0, -11, 5],
  [-3, 2, 7],
  [-17, 5, 4.5],
  [11, -2, 5],
  [8, 10, 3.6],
] as const;
const BROOD = {
  legs: drawing(
    ...['M8 -18Q34 -50 43 0', 'M8 -16Q24 -32 27 0', 'M0 -16Q-38 -34 -43 0', 'M0 -14Q-20 -20 -22 0'].map(
      (leg) => plate(tapered(leg, 5, 0.6), QUEEN),
    ),
  ),
  sac: drawing(
    plate(oval(-3, 0, 24, 19), QUEEN),
    ...EGGS.map(([x, y, size]) =>
      drawing(
        aura(x, y, size * 1.8, HOT, 0.5),
        ball(oval(x, y, size), '#fff6c2', '#ff9a3d', '#b81f5e'),
        flat(oval(x, y, size * 0.3, size * 0.5), INK),
      ),
    ),
  ),
  head: drawing(
    plate(tapered('M6 4Q16 8 11 16', 4) + tapered('M-1 6Q0 14 6 16', 4), BONE),
    hollow(oval(2, 0, 10, 8), QUEEN),
    lamp(
      repeat(3, (spot) => oval(-2 + spot * 4.6, -2 + (spot % 2) * 3, 1.6)),
      DANGER,
    ),
  ),
  spine: plate(tapered('M0 0Q14 -2 30 0', 6), BONE),
};

export const brood: Model = {
  color: QUEEN.trim,
  isFlesh: true,
  puppet: (mood) => [
    { art: BROOD.legs },
    { ...gun(BROOD.spine, mood), scale: 0.8 },
    { art: BROOD.sac, x: -9, y: -31, turn: 0.2, scale: 1 + sway(mood.time, 1.6) * 0.04 + mood.effort * 0.15 },
    { art: BROOD.head, x: 18, y: -20 + sway(mood.time, 1.6) },
  ],
};
