// The sun, come down to look.
import { FORMS } from '@shared/content/descent/forms';
import { DANGER, ELDRITCH, fade, INK, mix, WHITE } from '../../paint/color';
import { hash, pulse, TURN } from '../../paint/curves';
import { aura, ball, drawing, flat, GOLD, line, oncePer, plate, wire, type Drawing } from '../art/drawing';
import { almond, eye, flame, iris } from '../art/fittings';
import { around, both, oval, placed, repeat, spiked, tapered, through, times } from '../art/paths';
import { joined, sway, type Model, type Mood } from '../art/puppet';
import type { SetPiece } from './setPiece';

const RADIUS = FORMS.eye.halfWidth;
const LID_STEPS = 10;
const BLADES = 18;

const WHITE_OF_EYE = drawing(
  ball(oval(0, 0, 92, 62), WHITE, '#fff0d0', '#f2a88a', '#8a123f'),
  line(
    repeat(22, (vein) =>
      through(
        [34, 48, 60, 74, 90].map((reach, bend) => {
          const angle = (vein / 22) * TURN + (hash(vein, bend) - 0.5) * 0.28;
          return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.66 };
        }),
      ),
    ),
    fade('#d1103f', 0.6),
    1.1,
  ),
);

/** The sun's face, with a hole in it. The hole runs the other way round, which is what leaves it empty. */
function face(step: number, colors: string[], edge: string, markings: Drawing): Drawing {
  const lift = 2 + (step / LID_STEPS) * 72;
  const upper = `M-88 0C-44 ${-lift} 44 ${-lift} 88 0`;
  const hole = `M-88 0C-44 ${lift * 0.9} 44 ${lift * 0.9} 88 0C44 ${-lift} -44 ${-lift} -88 0Z`;
  const lashes = repeat(9, (lash) => {
    const across = lash / 4 - 1;
    const [x, y] = [across * 64, -lift * 0.75 * (1 - across * across * 0.6)];
    const reach = step === 0 ? -20 : 22 - Math.abs(across) * 4;
    return tapered(`M${x} ${y}Q${x + across * 3} ${y - reach * 0.6} ${x + across * 14} ${y - reach}`, 7);
  });
  return drawing(
    line(oval(0, 0, RADIUS), fade(edge, 0.3), 12),
    flat(oval(0, 0, RADIUS) + hole, ...colors),
    markings,
    line(oval(0, 0, RADIUS), mix(edge, WHITE, 0.6), 2.6),
    line(hole, fade('#4d0630', 0.3), 15),
    line(hole, edge, 7),
    flat(lashes, '#2b0420'),
    line(hole, '#2b0420', 4),
    line(upper, '#2b0420', 6),
  );
}

const chord = (y: number): number => Math.sqrt(RADIUS ** 2 - y * y);
const BANDS = flat(
  repeat(5, (band) => {
    const [top, bottom] = [52 + band * 10, 54 + band * 10.9];
    return both(`M0 ${top}L${chord(top)} ${top}L${chord(bottom)} ${bottom}L0 ${bottom}`);
  }),
  '#3d0640',
);
const FISSURES = wire(
  repeat(14, (fissure) =>
    through(
      [99, 88, 78, 66].slice(0, fissure % 7 === 0 ? 2 : 4).map((reach, bend) => {
        const angle = (fissure / 14) * TURN + (hash(fissure, bend) - 0.5) * 0.3;
        return {
          x: Math.cos(angle) * Math.max(reach, 92 * Math.abs(Math.cos(angle))),
          y: Math.sin(angle) * reach,
        };
      }),
    ),
  ),
  '#ff8a2e',
  1.8,
);

const LOOKS = {
  watching: {
    face: oncePer((step: number) =>
      face(step, ['#fff6b8', '#ffc23d', '#ff5e6b', '#d91f9a'], '#ff9a3d', BANDS),
    ),
    iris: iris(40),
    blade: plate(both('M0 -52L5 -24L13 -8L9 4L0 4'), { ...GOLD, shade: '#e0266b' }),
    halo: '#ffb84d',
  },
  blinking: {
    face: oncePer((step: number) => face(step, ['#1c0414', '#3d0620', '#8a0a2e'], DANGER, FISSURES)),
    iris: iris(40, '#ff8a2e'),
    blade: flame(DANGER, '#ff9a2e').map((mark) => ({ ...mark, path: placed(mark.path, 0, 8, 0, 0.7) })),
    halo: DANGER,
  },
};
const lookOf = ({ stage }: Mood): keyof typeof LOOKS => (stage === 'blinking' ? stage : 'watching');

export const theEye: Model = {
  color: '#ffc23d',
  isFlesh: true,
  puppet: (mood) => {
    const { time, gaze, effort, openness } = mood;
    const look = LOOKS[lookOf(mood)];
    const corona = times(BLADES, (blade) => {
      const turn = (blade / BLADES) * TURN + time * 0.1;
      const squash =
        (blade % 2 ? 0.62 : 1) +
        sway(time + blade * 0.7, mood.stage === 'blinking' ? 0.6 : 2.4) * 0.1 +
        effort * 0.5;
      return { art: look.blade, x: Math.sin(turn) * RADIUS, y: -Math.cos(turn) * RADIUS, turn, squash };
    });
    return joined(
      [
        ...corona,
        { art: WHITE_OF_EYE },
        { art: look.iris, x: gaze.x * 30, y: gaze.y * 12, scale: 1 + effort * 0.15 },
        { art: look.face(Math.ceil(openness * LID_STEPS - 0.2) || 0) },
      ],
      { y: -RADIUS },
    );
  },
};

const SPLINTER = drawing(
  aura(0, 0, 44, '#ff9a3d', 0.6),
  plate(spiked(4, 34, 14), { ...GOLD, shade: '#e0266b' }),
  flat(around(4, 'M0 -34L9.9 -9.9L0 0Z'), fade('#5c0630', 0.35)),
);
const SPLINTER_EYE = eye(15);

export const ray: Model = {
  withers: true,
  color: '#ffc23d',
  isFlesh: true,
  puppet: ({ time, effort }) =>
    joined([{ art: SPLINTER, turn: sway(time, 5) * 0.5 + effort * 2 }, { art: SPLINTER_EYE }], {
      y: -26 + sway(time, 2.2) * 2,
    }),
};

const WHEELS = [
  { radius: 190, eyes: 8, pace: 0.09 },
  { radius: 268, eyes: 12, pace: -0.05 },
];
const glory = (color: string): Drawing =>
  drawing(
    ball(spiked(24, 400, 110), fade(color, 0.6), fade(color, 0.3), fade(color, 0.08), fade(color, 0)),
    ...WHEELS.map(({ radius }) =>
      drawing(
        line(oval(0, 0, radius), fade('#14042b', 0.7), 30),
        line(
          oval(0, 0, radius - 15) +
            oval(0, 0, radius + 15) +
            around(48, `M${radius + 15} 0L${radius + 22} 0`),
          fade(color, 0.5),
          1.4,
        ),
      ),
    ),
  );
const GLORIES = { watching: glory(LOOKS.watching.halo), blinking: glory(LOOKS.blinking.halo) };
const WITNESS = drawing(flat(almond(17, 9), fade(ELDRITCH, 0.65)), flat(oval(0, 0, 3, 8), INK));

export const EYE: SetPiece = {
  color: '#ffc23d',
  entrance: 'sun',
  backcloth: (mood) => {
    const { time, openness } = mood;
    const witnesses = WHEELS.flatMap(({ radius, eyes, pace }) =>
      times(eyes, (witness) => {
        const turn = (witness / eyes) * TURN + time * pace;
        const squash = 0.12 + openness * Math.min(1, pulse(time + witness * 1.9, 6) * 6);
        return { art: WITNESS, x: Math.sin(turn) * radius, y: -Math.cos(turn) * radius, turn, squash };
      }),
    );
    return joined([{ art: GLORIES[lookOf(mood)] }, ...witnesses], { y: -RADIUS });
  },
};
