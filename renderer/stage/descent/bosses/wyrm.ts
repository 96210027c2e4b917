// A serpent that swims in rock. Only its head and its tail come within reach.
import type { Skin } from '@renderer/theme/cosmetics';
import type { Point } from '@shared/math';
import { DANGER, fade, INK, mix, WHITE } from '../../paint/color';
import { cycle, pulse, TURN } from '../../paint/curves';
import {
  aura,
  BONE,
  drawing,
  flat,
  GOLD,
  hide,
  HOT,
  lamp,
  line,
  plate,
  seam,
  type Drawing,
} from '../art/drawing';
import { both, oval, placed, repeat, spiked, tapered, times } from '../art/paths';
import { chain, joined, sway, type Model, type Mood, type Piece } from '../art/puppet';
import type { SetPiece } from './setPiece';

const SCALED = { trim: '#ff9ae8', light: '#f04dd9', shade: '#4d0f8a' };
const FLAYED = { trim: '#ffd98a', light: '#ff4a2e', shade: '#5c0620' };
const ROCK = { trim: '#8fb8ff', light: '#2e3d80', shade: '#0c1030' };

/** One ring of its body, which points up. Its back is to the left. */
const RING = both('M0 -16L24 -20Q32 -4 27 12Q14 22 0 24');
const FIN = 'M-24 -14Q-44 -8 -54 14Q-38 6 -25 10Z';
const BELLY = 'M12 -17L24 -20Q32 -4 27 12Q20 18 12 20Q17 0 12 -17Z';

const fangs = (from: number, y: number, length: number): string =>
  repeat(6, (fang) =>
    placed(
      `M-4 0Q-2 ${length * 0.6} -2 ${length * (fang === 5 ? 1.7 : 0.7 + (fang % 2) * 0.4)}Q4 ${length * 0.5} 4 0Z`,
      from + fang * 9.5,
      y,
    ),
  );

function anatomy(skin: Skin, spines: Skin, glare: string) {
  return {
    ring: drawing(
      plate(FIN, spines),
      hide(RING, skin),
      flat(BELLY, '#ffe9c2', '#c2604a'),
      seam('M-22 2Q-16 12 -10 2Q-4 12 2 2M-16 -10Q-10 0 -4 -10'),
      lamp(oval(6, -3, 2, 3.4), glare),
    ),
    frill: drawing(
      flat(
        'M0 0L-30 -58Q-34 -38 -60 -36Q-50 -18 -68 -2Q-50 4 -52 28Z',
        fade(glare, 0.75),
        fade(skin.light, 0.85),
      ),
      plate(
        ['-30 -58', '-60 -36', '-68 -2', '-52 28'].map((tip) => tapered(`M0 0Q-20 -4 ${tip}`, 7)).join(''),
        spines,
      ),
    ),
    throat: drawing(flat('M-14 0L52 0L30 26L-10 22Z', '#2b0414', '#8a0a2e'), aura(8, 10, 26, HOT, 0.9)),
    jaw: drawing(
      plate(fangs(16, 4, -9), BONE),
      plate(tapered('M10 16Q0 26 -14 30', 8) + tapered('M30 14Q24 24 14 30', 7), spines),
      hide('M-14 -4Q10 6 68 2L62 12Q20 24 -10 16Z', skin),
    ),
    skull: drawing(
      plate(tapered('M4 -24C-10 -46 -26 -40 -44 -62', 14) + tapered('M56 -14Q62 -22 58 -34', 9), spines),
      plate(fangs(18, 1, 10), BONE),
      hide('M-26 4Q-32 -24 -4 -31L22 -29L36 -18L64 -15L76 -4L73 3Q30 -1 4 6Q-12 16 -26 4Z', skin),
      flat('M-4 -31L22 -29L36 -18L64 -15L70 -9L34 -12L20 -22L-14 -22Z', fade(WHITE, 0.28)),
      seam('M-18 -10Q-10 -4 -16 4M-9 -12Q-1 -6 -7 2M62 -8L67 -6', 1.8),
      flat('M2 -22L31 -13L24 -6L8 -9Z', INK),
    ),
    eye: drawing(
      aura(17, -13, 20, glare),
      lamp('M6 -19L27 -12.5L22 -8.5L10 -11Z', glare),
      flat(oval(17, -13, 1.6, 4.4), INK),
    ),
    sting: drawing(
      plate(both(tapered('M4 4Q26 -4 22 -26', 10)), spines),
      plate(both('M0 -50Q4 -28 13 -14L6 8L0 8'), spines),
      lamp(oval(0, -12, 3.4, 7), glare),
    ),
  };
}
const LOOKS = { hunting: anatomy(SCALED, GOLD, '#ffe14d'), frenzy: anatomy(FLAYED, BONE, '#fff3b0') };
const lookOf = ({ stage }: Mood): keyof typeof LOOKS => (stage === 'frenzy' ? stage : 'hunting');

const BOULDER = 'M-12 5L-9 -7L1 -12L11 -4L13 6L0 9Z';
const RUBBLE = drawing(
  aura(0, 0, 62, '#ff6a2e', 0.7),
  ...[-47, 46, -30, 31, -11, 12].map((x, rank) =>
    drawing(
      hide(placed(BOULDER, x, rank - 1, x * 0.7, 1.2 - rank * 0.08), ROCK),
      line(
        placed('M-9 -7L0 -1L11 -4M0 -1L0 9', x, rank - 1, x * 0.7, 1.2 - rank * 0.08),
        fade(ROCK.trim, 0.5),
        1,
      ),
    ),
  ),
);
const DAZE = lamp(spiked(4, 7, 2.4), HOT);

export const wyrm: Model = {
  color: SCALED.trim,
  isFlesh: true,
  puppet: (mood) => {
    const { ring, frill, throat, jaw, skull, eye } = LOOKS[lookOf(mood)];
    const { effort } = mood;
    const time = mood.time * (mood.stage === 'frenzy' ? 2 : 1);
    const isStranded = mood.pose === 'stranded';
    const neck = chain(7, 16, (share) =>
      isStranded
        ? -0.7 + share * 1.5
        : -0.6 * Math.sin(share * 3.6) + sway(time - share, 3) * 0.1 + effort * share * 0.6,
    );
    const { x, y } = neck.at(-1) ?? { x: 0, y: 0 };
    const gape = isStranded ? 0.2 : 0.34 + pulse(time, 3) * 0.26 + effort * 0.4;
    const head: Piece[] = [
      { art: frill, x: -8, y: -4, scale: isStranded ? 0.6 : 0.9 + gape * 0.3 },
      { art: throat, squash: gape * 1.9 },
      { art: jaw, y: 5, turn: gape },
      { art: skull },
      { art: eye, alpha: isStranded ? 0.2 : 1 },
    ];
    const stars = times(isStranded ? 4 : 0, (star) => {
      const angle = time * 2.5 + (star / 4) * TURN;
      return { art: DAZE, x: x + 14 + Math.cos(angle) * 40, y: y - 50 + Math.sin(angle) * 9 };
    });
    return [
      ...neck
        .map(({ share, ...joint }) => ({
          art: ring,
          ...joint,
          x: joint.x + 4,
          y: joint.y - 10,
          scale: 1.1 - share * 0.28,
        }))
        .reverse(),
      { art: RUBBLE },
      ...joined(head, { x: x + 12, y: y - 12, turn: isStranded ? 0.7 : -0.05 - gape * 0.3 }),
      ...stars,
    ];
  },
};

export const tail: Model = {
  color: SCALED.trim,
  isFlesh: true,
  puppet: (mood) => {
    const { ring, sting } = LOOKS[lookOf(mood)];
    const joints = chain(
      6,
      11,
      (share) => -0.45 + share * (0.9 + mood.effort) + sway(mood.time - share, 1.8) * 0.16,
    );
    return [
      ...joints
        .map(({ share, ...joint }, index) =>
          index === joints.length - 1
            ? { art: sting, ...joint, scale: 0.8 }
            : { art: ring, ...joint, y: joint.y - 6, scale: 0.7 - share * 0.4 },
        )
        .reverse(),
      { art: RUBBLE, scale: 0.6 },
    ];
  },
};

const COILS = [
  { x: -440, reach: 150, height: 340, girth: 1.25 },
  { x: 400, reach: 215, height: 440, girth: 1.7 },
];
type Coil = (typeof COILS)[number];

function along({ reach, height }: Coil, share: number): Point & { turn: number } {
  const angle = share * Math.PI;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: -cos * reach, y: -sin * height, turn: Math.atan2(sin * reach, cos * height) };
}

function coilOf(coil: Coil, { trim, light }: Skin): Drawing {
  const rings = 34;
  return drawing(
    ...times(rings, (ring) => {
      const { x, y, turn } = along(coil, 1 - ring / (rings - 1));
      const at = (path: string): string => placed(path, x, y, turn, coil.girth);
      const mist = (color: string, share: number): string =>
        mix(color, '#0c1236', 1 - share * (0.3 - (y / coil.height) * 0.7));
      return drawing(
        line(at(FIN + RING), mist(trim, 0.75), 2.6),
        flat(at(FIN), mist(trim, 0.42), mist(light, 0.3)),
        flat(at(RING), mist(light, 0.42), mist(light, 0.14)),
        flat(at(BELLY), mist('#ff3d9a', 0.4)),
      );
    }),
  );
}
const ARCHES = {
  hunting: COILS.map((coil) => coilOf(coil, { ...SCALED, trim: '#c27aff', light: '#6b2ed9' })),
  frenzy: COILS.map((coil) => coilOf(coil, { ...FLAYED, trim: '#ff6b5e', light: '#ff1f4d' })),
};
const PULSES = { hunting: aura(0, 0, 22, '#ff7ae0', 0.8), frenzy: aura(0, 0, 28, DANGER, 0.9) };

export const WYRM: SetPiece = {
  color: SCALED.trim,
  entrance: { x: 0, y: 220 },
  anchor: { x: 800, y: 690 },
  backcloth: (mood) => {
    const look = lookOf(mood);
    const time = mood.time * (look === 'frenzy' ? 2.5 : 1);
    return COILS.flatMap((coil, index) =>
      joined(
        [
          { art: ARCHES[look][index] ?? [] },
          ...times(6, (light) => ({
            art: PULSES[look],
            ...along(coil, cycle(time * 0.05 + light / 6)),
            turn: 0,
          })),
        ],
        { x: coil.x, y: sway(time + index * 3, 8) * 14 },
      ),
    );
  },
};
