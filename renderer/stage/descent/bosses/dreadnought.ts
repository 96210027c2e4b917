// A battleship on treads.
import { DANGER, fade, INK, WHITE } from '../../paint/color';
import { cycle, pulse } from '../../paint/curves';
import {
  aura,
  BONE,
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
  wire,
  type Drawing,
} from '../art/drawing';
import { cog, FIRE } from '../art/fittings';
import { both, oval, placed, repeat, slab, spiked, times } from '../art/paths';
import { gun, joined, sway, type Model, type Piece } from '../art/puppet';
import type { SetPiece } from './setPiece';

const PAINT = { trim: '#ff7a94', light: '#c4164f', shade: '#2b0526' };
const IRON = { trim: '#d9c9ff', light: '#54468f', shade: '#140b2e' };
const FAR = { trim: '#ff6b9e', light: '#5c1a66', shade: '#1c0733' };

const BOGIES = [-104, -4, 96];
const TRACKS = drawing(
  ...BOGIES.map((x) => hollow(placed(both('M0 -30L38 -30C56 -30 52 0 34 0L0 0'), x, 0), IRON)),
  line(
    repeat(
      30,
      (link) =>
        `M${-140 + (link % 10) * 8 + Math.floor(link / 10) * 100} -1L${-140 + (link % 10) * 8 + Math.floor(link / 10) * 100} 1.5`,
    ),
    IRON.trim,
    2.6,
  ),
);
const WHEEL = cog(12, 8, STEEL);

const teeth = (x: number, y: number, step: number, slope: number, length: number): string =>
  repeat(6, (tooth) =>
    placed(
      `M0 0L${step / 2} ${length * (0.55 + tooth * 0.1)}L${step} ${slope}Z`,
      x + tooth * step,
      y + tooth * slope,
    ),
  );

const HULL = drawing(
  rod(
    `M-160 -79L-142 -79${repeat(3, (post) => `M${-160 + post * 9} -79L${-160 + post * 9} -70`)}M170 -82L176 -108`,
    IRON.trim,
    1.4,
  ),
  plate('M176 -108L150 -102L174 -95Z', GOLD),
  hide('M-166 -70L132 -70L182 -84L160 -50L170 -26L146 -20L-142 -20L-166 -46Z', PAINT),
  flat('M-166 -70L132 -70L182 -84L176 -75L133 -63L-166 -63Z', '#ffd0dc', '#ff4f7e'),
  seam(repeat(6, (rib) => `M${-132 + rib * 40} -62L${-132 + rib * 40} -22`)),
  flat('M84 -42Q126 -46 163 -57L160 -50L168 -28Q120 -24 84 -42Z', INK, '#5c0620'),
  flat(teeth(98, -44, 10.5, -2.1, 13) + teeth(104, -32, 10.5, 1, -11), WHITE, BONE.light),
  line('M84 -42Q126 -46 163 -57M84 -42Q120 -24 168 -28', PAINT.trim, 1.6),
  aura(112, -55, 22, HOT, 0.6),
  line('M96 -61L128 -56L108 -50Z', INK, 3),
  lamp('M96 -61L128 -56L108 -50Z', HOT),
  flat(oval(113, -55, 1.8, 3.6), INK),
);

const ARMOUR = drawing(
  line(
    repeat(12, (port) => oval(-152 + port * 20, -55, 3)),
    INK,
    3,
  ),
  lamp(
    repeat(12, (port) => oval(-152 + port * 20, -55, 2.6)),
    HOT,
  ),
  ...times(6, (index) => {
    const at = (path: string): string => placed(path, -136 + index * 39, 0);
    return drawing(
      hide(at(both('M0 -46L17 -46L17 -27L10 -18L0 -18')), IRON),
      wire(at('M-5 -39L3 -32L-5 -25'), DANGER, 2),
      flat(at(both(oval(12, -42, 1.3))), IRON.trim),
    );
  }),
);

const FURNACE = drawing(
  line('M-150 -58L-96 -60L-60 -56L10 -60L70 -57L76 -28L20 -25L-50 -28L-136 -25Z', INK, 5),
  flat(
    'M-150 -58L-96 -60L-60 -56L10 -60L70 -57L76 -28L20 -25L-50 -28L-136 -25Z',
    '#ff2e4d',
    '#ff9a2e',
    '#fff3b0',
  ),
  rod(
    repeat(11, (rib) => `M${-136 + rib * 20} -60Q${-128 + rib * 20} -42 ${-134 + rib * 20} -24`),
    IRON.shade,
    3,
  ),
);
const SAW = drawing(plate(spiked(14, 38, 27, 28), STEEL), line(oval(0, 0, 19), DANGER, 3), cog(12, 6, GOLD));

export const dreadnought: Model = {
  color: PAINT.trim,
  isFixed: true,
  puppet: ({ time, stage, effort }) => {
    const isRamming = stage === 'ramming';
    const spin = time * (isRamming ? 7 : 0.8);
    const charge: Piece[] = [
      ...[-58, -38].map((y) => ({
        art: FIRE,
        x: -160,
        y,
        turn: -Math.PI / 2,
        scale: 0.45,
        squash: 1.6 + pulse(time + y, 0.17) * 0.5 + effort * 2,
      })),
      { art: SAW, x: 152, y: -30, turn: time * 9 },
    ];
    return [
      { art: TRACKS },
      ...BOGIES.flatMap((x) => [-30, 0, 30].map((dx) => ({ art: WHEEL, x: x + dx, y: -14, turn: spin }))),
      ...(isRamming ? charge : []),
      { art: HULL },
      { art: isRamming ? FURNACE : ARMOUR },
    ];
  },
};

const ring = (reach: number): Drawing => plate(slab(-reach, -6, reach * 2, 6), IRON);

const CANNON = {
  barrels: drawing(
    ...[-5, 5].map((y) => drawing(plate(slab(0, y - 3, 52, 6), STEEL), plate(slab(46, y - 4, 9, 8), GOLD))),
  ),
  house: drawing(
    ring(26),
    plate('M-34 -6L-30 -36L10 -36L34 -18L34 -6Z', PAINT),
    flat('M2 -29L12 -29L24 -19L2 -19Z', INK),
    lamp('M6 -26L11 -26L17 -21.5L6 -21.5Z', HOT),
    seam('M-22 -28L-22 -14M-16 -28L-16 -14M-10 -28L-10 -14', 2),
  ),
};

export const cannon: Model = {
  color: PAINT.trim,
  isFixed: true,
  puppet: (mood) => [gun(CANNON.barrels, mood), { art: CANNON.house }],
};

const MORTAR = {
  tube: drawing(
    plate('M-16 -14L30 -16L30 16L-16 14Q-30 0 -16 -14Z', STEEL),
    plate(slab(27, -19, 10, 38), GOLD),
    flat(oval(37, 0, 3.4, 15), INK),
    line('M16 -15L16 15', DANGER, 4),
  ),
  cradle: drawing(
    ring(30),
    plate(both('M0 -54L12 -48L27 -6L0 -6'), PAINT),
    hollow(oval(0, -38, 8), GOLD),
    lamp(oval(0, -38, 3.6), HOT),
    seam('M-16 -20L16 -20M-19 -14L19 -14', 2),
  ),
};

export const deckMortar: Model = {
  color: PAINT.trim,
  isFixed: true,
  puppet: (mood) => [gun(MORTAR.tube, mood), { art: MORTAR.cradle }],
};

const BATTERY = {
  rack: drawing(
    ...[-11, 0, 11].map((y) => plate(`M20 ${y - 4}L30 ${y - 4}L40 ${y}L30 ${y + 4}L20 ${y + 4}Z`, GOLD)),
    plate(slab(-24, -17, 48, 34), PAINT),
    seam('M-24 -5.5L24 -5.5M-24 5.5L24 5.5M14 -17L14 17', 1.8),
  ),
  mount: drawing(plate(both('M0 -30L8 -28L30 -6L0 -6'), IRON), ring(34), lamp(oval(0, -20, 3), HOT)),
};

export const battery: Model = {
  color: PAINT.trim,
  isFixed: true,
  puppet: (mood) => [gun(BATTERY.rack, mood), { art: BATTERY.mount }],
};

const windows = (x: number, y: number, count: number): string =>
  repeat(count, (pane) => slab(x + (pane - count / 2) * 9 + 1.5, y, 6, 3.6));

const SUPERSTRUCTURE = drawing(
  line('M-160 -72L-118 -236L46 -318L174 -92M-118 -236L-60 -72', fade(FAR.trim, 0.35), 1),
  flat(
    repeat(8, (flag) => placed('M0 0L9 -4.5L6 11Z', -104 + flag * 18, -243 - flag * 9)),
    fade(HOT, 0.45),
  ),
  line(
    'M-118 -70L-118 -250M-136 -216L-100 -216M46 -250L46 -330M22 -292L70 -292M34 -308L58 -308',
    fade(FAR.trim, 0.6),
    2.4,
  ),
  ...[-72, -26].map((x) =>
    drawing(
      looming(placed('M-14 -60L-26 -196L10 -204L20 -60Z', x, 0), FAR),
      flat(placed('M-24.5 -180L11 -188L12 -177L-23.5 -169Z', x, 0), fade(DANGER, 0.6)),
    ),
  ),
  looming('M-140 -60L-132 -112L110 -112L128 -60Z', FAR),
  ...[
    [50, -156, 48],
    [40, -196, 42],
    [44, -228, 26],
    [24, -262, 30],
  ].map(([reach = 0, top = 0, depth = 0]) =>
    drawing(
      looming(
        placed(
          both(
            `M0 ${top}L${reach + 8} ${top}L${reach - 4} ${top + 16}L${reach - 10} ${top + depth + 8}L0 ${top + depth + 8}`,
          ),
          46,
          0,
        ),
        FAR,
      ),
      flat(windows(46, top + 6, Math.floor(reach / 5)), fade(HOT, 0.7)),
    ),
  ),
  flat(windows(-10, -100, 24), fade(HOT, 0.3)),
);
const beam = (color: string): Drawing =>
  column('M0 -3L330 -42L330 42L0 3Z', fade(color, 0.42), fade(color, 0.12), fade(color, 0));
const BEAMS = { broadside: beam('#fff3c2'), ramming: beam(DANGER) };
const SMOKE = aura(0, 0, 30, '#12041f', 1);

export const DREADNOUGHT: SetPiece = {
  color: PAINT.trim,
  entrance: { x: 620, y: 0 },
  backcloth: ({ time, stage }) => {
    const isRamming = stage === 'ramming';
    const funnel = isRamming
      ? [{ art: FIRE, turn: -0.25, scale: 0.8, squash: 1 + pulse(time, 0.23) * 0.3 }]
      : times(4, (puff) => {
          const risen = cycle(time * 0.22 + puff / 4);
          return { art: SMOKE, x: -risen * 70, y: -risen * 90, scale: 0.8 + risen * 1.2, alpha: 1 - risen };
        });
    return [
      {
        art: isRamming ? BEAMS.ramming : BEAMS.broadside,
        x: 70,
        y: -250,
        turn: 0.05 + sway(time, isRamming ? 2 : 7) * 0.25,
      },
      ...joined(funnel, { x: -80, y: -196 }),
      ...joined(funnel, { x: -34, y: -196 }),
      { art: SUPERSTRUCTURE },
    ];
  },
};
