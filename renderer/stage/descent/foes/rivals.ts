// The commanders who went down before you. Each tank has its own colours, hull and crest.
import type { Skin } from '@renderer/theme/cosmetics';
import type { RivalId } from '@shared/content/descent/bestiary';
import { ELDRITCH, fade, INK, WHITE } from '../../paint/color';
import {
  BONE,
  drawing,
  flat,
  GOLD,
  lamp,
  line,
  plate,
  rod,
  seam,
  STEEL,
  wire,
  type Drawing,
} from '../art/drawing';
import { barrel, eye, treads } from '../art/fittings';
import { around, both, oval, placed, slab, spiked, tapered } from '../art/paths';
import { gun, sway, type Model, type Piece } from '../art/puppet';

const TURRET = 'M-14 -18L-10 -28L8 -28L15 -18Z';

function rival(skin: Skin, hull: string, trimmings: Drawing, crest: (time: number) => Piece[]): Model {
  const cannon = barrel(skin);
  const body = drawing(
    treads(28, skin),
    plate(TURRET, skin),
    plate(hull, skin),
    flat(slab(-4, -25, 13, 4), INK),
    lamp(slab(-1, -23.7, 8, 1.4), skin.trim),
    trimmings,
  );
  return { color: skin.trim, puppet: (mood) => [...crest(mood.time), gun(cannon, mood), { art: body }] };
}

const DIE = drawing(
  plate(slab(-7, -7, 14, 14), BONE),
  flat(oval(0, 0, 1.6) + around(4, oval(3.8, 3.8, 1.5)), '#b8123d'),
);
const CARD = drawing(plate(slab(-5, -26, 10, 20), BONE), flat(both('M0 -23L3 -19L0 -15'), '#e8174f'));

const BOLT = drawing(
  wire('M0 0L-15 -12L2 -20L-12 -32', '#ffe14d', 2.4),
  plate('M-19 -38L-6 -36L-15 -27Z', GOLD),
);
const BALL = lamp(oval(0, 0, 3), '#ffe14d');

const PANES = drawing(
  ...['#ff5e9e', '#ffd84d', '#7df9ff', '#b85cff'].map((color, pane) =>
    plate(placed(both('M0 -36L6 -25L0 -4'), 0, 0, -1.15 + pane * 0.42), {
      trim: WHITE,
      light: color,
      shade: color,
    }),
  ),
);

const HEADSTONE = drawing(
  plate('M-8 0L-8 -20Q0 -34 8 -20L8 0Z', STEEL),
  seam('M-3 -20L3 -20M-4 -15L4 -15M-4 -10L4 -10', 1.8),
);
const SPADE = drawing(rod('M0 0L0 -24', BONE.light), plate(both('M0 -40L6 -33L6 -24L0 -24'), STEEL));

const BOOM = rod('M-6 -24L-24 -52L-36 -50M-20 -18L-24 -52', GOLD.light, 2.6);
const WRECKING_BALL = drawing(line('M0 0L0 14', WHITE), plate(placed(spiked(8, 11, 7), 0, 21), STEEL));

const HALO = plate(spiked(12, 17, 10), GOLD);
const THIRD_EYE = eye(10);

export const RIVALS: Record<RivalId, Model> = {
  'lady-luck': rival(
    { trim: '#ffd9a0', light: '#e8174f', shade: '#47062b' },
    'M-31 -10Q-32 -20 -20 -19L18 -19Q30 -19 33 -10Z',
    flat([-16, -4, 8, 20].map((x) => placed(both('M0 -3L2.4 0L0 3'), x, -14.5)).join(''), WHITE),
    (time) => [
      ...[-0.9, -0.5, -0.1].map((turn) => ({ art: CARD, x: -17, y: -15, turn })),
      { art: DIE, x: -1, y: -44 + sway(time, 1.4) * 3, turn: time * 1.2 + 0.3 },
    ],
  ),
  ricochet: rival(
    { trim: '#fff08a', light: '#ff8a1f', shade: '#4d1a0f' },
    'M-37 -24L-20 -19L14 -19L38 -9L-28 -10Z',
    line('M-22 -13L-14 -17L-6 -12L2 -17L10 -12L20 -14', INK, 1.8),
    (time) => [
      { art: BOLT, x: -7, y: -22 },
      { art: BALL, x: -12 + sway(time, 0.9) * 14, y: -44 + sway(time, 0.6) * 7 },
    ],
  ),
  glazier: rival(
    { trim: '#ffe0fb', light: '#d96bd9', shade: '#3d1466' },
    'M-33 -14L-22 -20L22 -20L34 -14L26 -9L-26 -9Z',
    line('M-22 -20L-14 -9L-4 -20L6 -9L16 -20L26 -9', fade(WHITE, 0.8), 1),
    (time) => [{ art: PANES, x: -6, y: -19, turn: sway(time, 3.5) * 0.06 }],
  ),
  gravedigger: rival(
    { trim: '#e0c9b8', light: '#8a5a52', shade: '#1f0f1c' },
    'M-31 -12L-31 -17L12 -21L30 -17L30 -12L12 -8Z',
    drawing(
      plate('M29 -19L34 -20Q33 -7 41 -1L29 -2Z', STEEL),
      line('M-22 -14.5L-14 -14.5M-6 -14.5L2 -14.5M10 -14.5L18 -14.5', BONE.trim, 2),
    ),
    (time) => [
      { art: SPADE, x: -7, y: -20, turn: 0.05 + sway(time, 2.4) * 0.12 },
      { art: HEADSTONE, x: -22, y: -16, turn: -0.16 },
    ],
  ),
  wrecker: rival(
    { trim: '#ff9a6b', light: '#d9301f', shade: '#33080f' },
    'M-29 -9L-29 -20L24 -20L35 -18L28 -15L37 -12L28 -9Z',
    line('M-22 -10L-17 -19M-12 -10L-7 -19M-2 -10L3 -19M8 -10L13 -19', INK, 3),
    (time) => [{ art: BOOM }, { art: WRECKING_BALL, x: -36, y: -50, turn: sway(time, 1.9) * 0.3 }],
  ),
  prophet: rival(
    { trim: '#e0b8ff', light: '#8a2ee8', shade: '#1c063d' },
    'M-29 -10L-21 -19L21 -19L29 -10Z',
    drawing(
      plate(both(tapered('M22 -13C42 -12 28 -26 39 -32', 6)), {
        trim: ELDRITCH,
        light: '#14a36b',
        shade: '#05301f',
      }),
      lamp([-12, 0, 12].map((x) => oval(x, -14, 2.2, 1.3)).join(''), ELDRITCH),
    ),
    (time) => [
      { art: HALO, x: -6, y: -42, turn: time * 0.4 },
      { art: THIRD_EYE, x: -6, y: -42 },
    ],
  ),
};
