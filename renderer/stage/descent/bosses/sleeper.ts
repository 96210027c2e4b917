// What lies under the world. Its head is all that has come through, so far.
import type { StageId } from '@shared/content/descent/forms';
import { DANGER, ELDRITCH, fade, INK, mix, WHITE } from '../../paint/color';
import { cycle, pulse } from '../../paint/curves';
import {
  aura,
  ball,
  BONE,
  drawing,
  flat,
  hide,
  lamp,
  line,
  looming,
  oncePer,
  plate,
  seam,
  wire,
  type Drawing,
} from '../art/drawing';
import { almond, eye, flame } from '../art/fittings';
import { around, both, mirrored, oval, placed, repeat, spiked, tapered, times, traced } from '../art/paths';
import { chain, joined, sway, type Model, type Mood, type Piece } from '../art/puppet';
import type { SetPiece } from './setPiece';

const FLESH = { trim: '#7dffc9', light: '#1fb39a', shade: '#140a3d' };
const SLUMBER = { trim: '#a8c4ff', light: '#4d5cb8', shade: '#120a3d' };
const RAGE = { trim: '#ffb0e0', light: '#e02e8a', shade: '#1c0638' };
const FAR = { trim: '#3de0a8', light: '#12475c', shade: '#080a24' };

const STAGES = ['dreaming', 'stirring', 'awake'] as const satisfies StageId[];
/** How awake it is: 0, 1 or 2. */
const wakingOf = ({ stage }: Mood): number =>
  Math.max(
    0,
    STAGES.findIndex((each) => each === stage),
  );

const EYES = [
  ...[-1, 1].flatMap((side) => [
    { x: side * 50, y: -76, turn: side * -0.3, scale: 1, opensAt: 1 },
    { x: side * 100, y: -62, turn: side * -0.1, scale: 0.58, opensAt: 2 },
    { x: side * 72, y: -108, turn: side * -0.45, scale: 0.46, opensAt: 2 },
  ]),
  { x: 0, y: -112, turn: Math.PI / 2, scale: 0.72, opensAt: 2 },
];
const OPEN = [eye(27), eye(27, '#ffb02e')];
const SHUT = drawing(
  flat(almond(27, 13), fade(WHITE, 0.25), fade(INK, 0.6)),
  wire('M-26 0Q0 17 26 0', ELDRITCH, 2),
);

const TENDRILS = [
  'M0 0C6 30 44 24 46 46C47 62 26 60 32 48',
  'M0 0C16 26 52 40 68 24C78 10 58 4 58 16',
  'M0 0C-4 26 18 36 10 58C6 70 -6 64 0 56',
];

function tendril(spine: string, skin: typeof FLESH): Drawing {
  const suckers = traced(spine).filter((_, step) => step % 3 === 2 && step < 22);
  return drawing(
    hide(tapered(spine, 22, 1), skin),
    flat(suckers.map(({ x, y }, step) => oval(x, y, 3.4 - step * 0.36)).join(''), fade(skin.trim, 0.8)),
  );
}

const anatomy = oncePer((skin: typeof FLESH) => ({
  skull: drawing(
    ...[
      'M96 -84C150 -92 170 -124 156 -172',
      'M58 -118C88 -134 100 -156 90 -186',
      'M22 -130Q36 -150 30 -170',
      'M124 -42Q160 -44 176 -70',
    ].map((horn, rank) =>
      plate(both(tapered(horn, 30 - rank * 4)), { trim: BONE.light, light: '#8a6b9e', shade: '#241442' }),
    ),
    hide(both('M0 -140C50 -142 96 -128 116 -94C140 -76 146 -40 138 -14L146 3Q70 9 0 8'), skin),
    ball(oval(0, -112, 86, 28), fade(skin.trim, 0.4), fade(skin.trim, 0)),
    flat(both('M12 -62Q30 -104 90 -100Q82 -52 12 -62Z' + oval(101, -62, 21, 14)), fade(INK, 0.55)),
    seam(
      both(
        'M14 -134Q24 -112 12 -88M34 -134Q46 -120 40 -106M122 -40Q104 -34 96 -14M132 -28Q118 -20 116 -4M84 -46Q62 -44 54 -30',
      ),
      2,
    ),
    wire(both('M52 -132L56 -122L50 -116M112 -92L104 -84L108 -78M136 -50L126 -46'), skin.trim, 1),
  ),
  rubble: drawing(
    ...times(6, (stone) =>
      hide(
        both(
          placed(
            'M-14 5L-10 -6L2 -11L13 -3L14 6Z',
            150 - stone * 17,
            6 + stone,
            stone * 2,
            1.2 - stone * 0.12,
          ),
        ),
        { ...FAR, trim: '#b88aff', light: '#33206b' },
      ),
    ),
  ),
  brows: hide(both('M4 -70Q26 -104 94 -104Q40 -92 10 -62Z'), skin),
  tendrils: TENDRILS.map((spine) => [tendril(mirrored(spine), skin), tendril(spine, skin)]),
}));

const MAW = drawing(
  line(oval(0, 0, 44, 36), '#ff5e9e', 5),
  ball(oval(0, 0, 44, 36), WHITE, ELDRITCH, '#0a4d4d', '#2b0420', '#5c0a33'),
  flat(placed(around(10, 'M30 -6L14 0L30 6Z'), 0, 0, 0.3, 0.9), BONE.shade),
  flat(
    repeat(14, (tooth) => {
      const angle = (tooth / 14) * Math.PI * 2;
      return placed('M0 -7L-19 0L0 7Z', Math.cos(angle) * 43, Math.sin(angle) * 35, angle);
    }),
    WHITE,
    BONE.light,
  ),
);

export const sleeper: Model = {
  color: FLESH.trim,
  isFlesh: true,
  puppet: (mood) => {
    const { time, openness, effort } = mood;
    const waking = wakingOf(mood);
    const { skull, rubble, brows, tendrils } = anatomy([SLUMBER, FLESH][waking] ?? RAGE);
    const eyes = EYES.map(({ opensAt, ...place }): Piece => {
      if (waking < opensAt) return { art: SHUT, ...place };
      const blink = Math.min(1, pulse(time + place.x, 5) * 30);
      return {
        art: OPEN[waking - 1] ?? SHUT,
        ...place,
        squash: (waking === 1 ? 0.85 : 1) * (0.1 + blink * 0.9),
      };
    });
    const beard = [
      { x: 78, y: -30, of: 1 },
      { x: 50, y: -44, of: 0 },
      { x: 17 + openness * 30, y: -50, of: 2 },
    ].flatMap(({ x, y, of }) =>
      [-1, 1].map((side) => ({
        art: tendrils[of]?.[(side + 1) / 2] ?? [],
        x: side * x,
        y,
        turn: side * (sway(time + x / 20 + side, 4 - waking) * 0.13 - openness * 0.25 - effort * 0.4),
      })),
    );
    return joined(
      [
        { art: skull },
        { art: rubble },
        ...eyes,
        { art: brows },
        { art: MAW, y: -26, scale: 0.7 + openness * 0.3, squash: 0.2 + openness * 0.8 },
        ...beard,
      ],
      { y: sway(time, 5 - waking) * 2 },
    );
  },
};

const limb = oncePer((tint: string) => {
  const skin = { ...FLESH, trim: mix(tint, WHITE, 0.2) };
  const sides = both('M17 14L15 -14');
  return {
    joint: drawing(
      line(sides, INK, 6),
      line(sides, skin.trim, 3),
      [
        {
          path: both('M0 -20Q14 -20 15 -14L17 14Q14 20 0 20'),
          colors: [skin.shade, skin.light, mix(skin.light, tint, 0.5)],
          light: 'across',
        },
      ],
      lamp(oval(8, 4, 4, 4.6), tint),
      flat(oval(8, 4, 1.8, 2.2), INK),
    ),
    tip: drawing(
      hide(tapered('M0 8C-4 -20 22 -34 30 -16C34 -4 18 0 18 -10', 15, 1), skin),
      lamp(oval(6, -12, 2.2) + oval(16, -21, 1.8), tint),
    ),
    root: drawing(
      aura(0, 0, 40, tint, 0.6),
      hide('M-32 6L-24 -10L-14 -2L-2 -8L10 -1L23 -12L32 6Q0 14 -32 6Z', { ...FAR, trim: tint }),
    ),
  };
});

export const tentacle: Model = {
  withers: true,
  color: FLESH.trim,
  isFlesh: true,
  puppet: ({ time, tint, effort }) => {
    const { joint, tip, root } = limb(tint);
    const joints = chain(
      12,
      12,
      (share) => sway(time - share * 2.4, 3) * (0.16 + share * 0.26) + effort * share * 1.2,
    );
    return [
      ...joints.map(({ share, ...place }) =>
        share === 1
          ? { art: tip, ...place, y: place.y - 6 }
          : { art: joint, ...place, y: place.y - 12, scale: 1.15 - share * 0.75 },
      ),
      { art: root },
    ];
  },
};

const WRIST = '250 -350';
const FINGERS = [
  [560, -330],
  [540, -170],
  [430, -40],
  [270, 10],
] as const;
const WEB = `M90 -110L${WRIST}Q400 -400 560 -330Q480 -270 540 -170Q440 -150 430 -40Q340 -80 270 10L90 60Z`;
const WING_EYES = [
  [400, -300],
  [400, -196],
  [322, -130],
] as const;

/** Folded, half spread and spread. */
const wings = oncePer((waking: number): Drawing => {
  const skin = waking === 2 ? { trim: '#ff5ea8', light: '#66124f', shade: '#12061f' } : FAR;
  const spread = (path: string): string => both(placed(path, 0, (2 - waking) * 14, 0, 0.6 + waking * 0.2));
  return drawing(
    looming(spread(WEB), skin),
    flat(
      spread(WEB),
      fade(skin.trim, 0),
      fade(skin.trim, 0.1 + waking * 0.05),
      fade(skin.trim, 0.2 + waking * 0.12),
      fade(skin.trim, 0),
    ),
    ...FINGERS.map(([x, y]) =>
      looming(spread(tapered(`M${WRIST}Q${x * 0.8} ${y * 0.4 - 230} ${x} ${y}`, 17)), skin),
    ),
    looming(
      spread(tapered(`M70 -60Q230 -170 ${WRIST}`, 64, 24) + tapered(`M${WRIST}Q250 -400 204 -416`, 24)),
      skin,
    ),
    ...(waking === 2 ? WING_EYES : []).map(([x, y]) =>
      drawing(
        flat(spread(placed(almond(26, 12), x, y, 0.2)), fade('#ffb02e', 0.6)),
        flat(spread(oval(x, y, 4, 11)), INK),
      ),
    ),
    looming(both('M0 -214C70 -214 110 -170 170 -156C240 -140 262 -60 270 200L0 200'), skin),
    looming(
      both(
        repeat(4, (spine) =>
          placed(
            'M-16 8L0 -44L16 8Z',
            40 + spine * 56,
            -206 + spine * spine * 5 + spine * 10,
            0.15 + spine * 0.22,
          ),
        ),
      ),
      skin,
    ),
  );
});
const NIMBUS = [ELDRITCH, ELDRITCH, DANGER].map((color, waking) =>
  drawing(
    aura(0, 0, 230, color, 0.3 + waking * 0.15),
    line(oval(0, 0, 150) + (waking ? spiked(9, 200, 150) : ''), fade(color, 0.4), 2),
  ),
);
const DREAM = drawing(
  line(oval(0, 0, 14), fade(ELDRITCH, 0.7)),
  flat(almond(8, 4), fade(ELDRITCH, 0.6)),
  flat(oval(0, 0, 1.4, 3.6), INK),
);
const WITCHFIRE = flame('#8a2ee8', '#ff5ea8');

export const SLEEPER: SetPiece = {
  color: FLESH.trim,
  entrance: { x: 0, y: 260 },
  backcloth: (mood) => {
    const { time } = mood;
    const waking = wakingOf(mood);
    const dreams = times(waking === 0 ? 6 : 0, (dream) => {
      const risen = cycle(time * 0.07 + dream / 6);
      return {
        art: DREAM,
        x: Math.sin(dream * 2.4 + risen * 4) * 110,
        y: -150 - risen * 220,
        scale: 0.5 + risen,
        alpha: Math.sin(risen * Math.PI),
      };
    });
    const crown = times(waking === 2 ? 5 : 0, (tongue) => ({
      art: WITCHFIRE,
      x: (tongue - 2) * 42,
      y: -126 + (tongue - 2) ** 2 * 6,
      turn: (tongue - 2) * 0.16,
      squash: 1.2 - Math.abs(tongue - 2) * 0.2 + pulse(time + tongue * 0.3, 0.45) * 0.2,
    }));
    return [
      { art: NIMBUS[waking] ?? [], y: -190 },
      { art: wings(waking), y: sway(time, 5 - waking) * 7 },
      ...crown,
      ...dreams,
    ];
  },
};
