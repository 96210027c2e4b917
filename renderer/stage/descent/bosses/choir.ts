// Three masked singers, before an organ as tall as the cave.
import { fade, INK, mix, WHITE } from '../../paint/color';
import { pulse } from '../../paint/curves';
import {
  aura,
  BONE,
  column,
  drawing,
  flat,
  GOLD,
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
import { around, both, mirrored, oval, placed, repeat, slab, spiked, tapered, times } from '../art/paths';
import { joined, sway, type Model } from '../art/puppet';
import type { SetPiece } from './setPiece';

const FAR = { trim: '#b89aff', light: '#3d2e8f', shade: '#0f0c33' };
const PORCELAIN = { trim: WHITE, light: '#f2e6ff', shade: '#a38cd9' };

interface Voice {
  /** The middle of its mask. */
  head: number;
  robe: string;
  folds: string;
  /** About the middle of its mask, as is its halo. */
  crown: string;
  halo: string;
  /** Its right wing, about its shoulder, from the lowest feather up. */
  feathers: string[];
  /** How long it holds a note, in seconds. */
  note: number;
}

const BASS: Voice = {
  head: -104,
  robe: both('M0 -100L30 -96L44 -80L33 -62Q34 -30 46 -8L42 0L0 0'),
  folds: both('M22 -58Q22 -30 30 -12M0 -10L44 -10'),
  crown: both(tapered('M10 -12C40 -34 46 8 24 4', 13, 2)),
  halo: spiked(4, 44, 31),
  feathers: times(4, (pipe) => slab(30 - pipe * 9, -8 - pipe * 11, 8, 52 + pipe * 4)),
  note: 3.2,
};

const ALTO: Voice = {
  head: -114,
  robe: both('M0 -106L22 -100L30 -88L17 -62Q36 -34 36 -14L24 -22L18 -4L9 -14L0 2'),
  folds: both('M12 -56Q22 -38 24 -22M6 -50L9 -14'),
  crown: both(tapered('M9 -12C30 -20 6 -34 22 -44', 8, 1)),
  halo: oval(0, 0, 32),
  feathers: times(5, (feather) =>
    placed(`M0 0Q24 -14 ${44 + feather * 7} -4Q26 10 0 0Z`, 0, 0, 0.9 - feather * 0.42),
  ),
  note: 2.1,
};

const TREBLE: Voice = {
  head: -122,
  robe: both('M0 -114L14 -108L33 -114L22 -90L12 -72L24 -48L0 4'),
  folds: both('M12 -72L8 -46L0 -12'),
  crown: both('M0 -50L5 -22L16 -36L13 -10L0 -14'),
  halo: spiked(3, 46, 23),
  feathers: times(3, (blade) => placed('M0 0L26 -8L68 0L26 5Z', 0, 0, 0.75 - blade * 0.85)),
  note: 1.3,
};

const MASK = both('M0 -19Q16 -19 15 -2Q14 14 0 23');
const MOUTH = drawing(flat(oval(0, 0, 4.6, 6.4), INK), flat(oval(0, 1.4, 1.8, 3), WHITE));

function costume({ head, robe, folds, crown, halo, feathers }: Voice, tint: string, mourns: boolean) {
  const cloth = mourns
    ? { trim: tint, light: '#2b1a4d', shade: INK }
    : { trim: mix(tint, WHITE, 0.5), light: '#f2e6ff', shade: mix(tint, '#1c0a52', 0.72) };
  const down = { trim: tint, light: mix(tint, INK, mourns ? 0.75 : 0.25), shade: mix(tint, INK, 0.85) };
  const wing = (side: (path: string) => string): Drawing =>
    drawing(...feathers.map((feather) => hide(side(feather), down)));
  return {
    wings: [wing(mirrored), wing((path) => path)],
    halo: drawing(
      aura(0, 0, 52, tint, mourns ? 0.3 : 0.7),
      wire(mourns ? spiked(13, 38, 27) : halo, tint, 2),
    ),
    body: drawing(
      hide(robe, cloth),
      line(folds, mourns ? fade(tint, 0.5) : fade(INK, 0.4), 1.4),
      flat(placed(both('M0 18L9 14L7 74L0 84'), 0, head), tint, mix(tint, INK, 0.6)),
      plate(placed(both('M0 34L20 20L24 12L0 20'), 0, head), mourns ? cloth : GOLD),
    ),
    mask: drawing(
      plate(crown, mourns ? cloth : GOLD),
      plate(MASK, mourns ? BONE : PORCELAIN),
      mourns
        ? drawing(
            flat(both('M3 -8L12 -3L10 1L3 -2Z'), INK),
            wire(both('M7.5 0L8 17'), tint, 1.6),
            seam('M2 -19L-2 -13L2 -9L-1 -2'),
          )
        : drawing(line(both('M3 -4Q7.5 1 12 -5'), INK, 2), lamp(oval(0, -12, 2, 3), tint)),
    ),
  };
}

function singer(voice: Voice): Model {
  const robed = oncePer((tint: string) => costume(voice, tint, false));
  const veiled = oncePer((tint: string) => costume(voice, tint, true));
  return {
    color: '#e0c9ff',
    isFlesh: true,
    puppet: ({ time, stage, tint, effort }) => {
      const mourns = stage === 'dirge';
      const { wings, halo, body, mask } = (mourns ? veiled : robed)(tint);
      const breath = pulse(time, voice.note);
      const droop = (mourns ? 0.6 : 0) + sway(time, voice.note) * 0.1 - effort * 0.4;
      const singing = [
        { art: halo, y: voice.head, turn: time * 0.3 },
        ...wings.map((art, right) => ({
          art,
          x: right ? 22 : -22,
          y: voice.head + 22,
          turn: right ? droop : -droop,
        })),
        { art: body },
        ...joined(
          [{ art: mask }, { art: MOUTH, y: 11, scale: 0.8 + effort * 0.4, squash: 0.5 + breath * 0.7 }],
          {
            y: voice.head,
            turn: (mourns ? 0.22 : 0) + sway(time, voice.note * 2) * 0.08,
            scale: 1.15,
          },
        ),
      ];
      return joined(singing, { y: mourns ? 0 : sway(time, voice.note * 1.5) * 3 });
    },
  };
}

export const [bass, alto, treble] = [singer(BASS), singer(ALTO), singer(TREBLE)];

const PIPES = times(26, (pipe) => {
  const x = (pipe - 12.5) * 27;
  const out = Math.abs(pipe - 12.5);
  return { x, top: out < 5 ? -170 - out * 10 : -420 + (out - 5) * 26 + (out > 9 ? -50 : 0) };
});
const ROSE = { y: -330, radius: 104 };

const ORGAN = drawing(
  looming(both('M0 -486Q120 -440 132 -330L132 200L0 200'), FAR),
  ...PIPES.map(({ x, top }) =>
    drawing(
      column(
        `M${x - 11} ${top}L${x} ${top - 16}L${x + 11} ${top}L${x + 11} 200L${x - 11} 200Z`,
        '#0c0a2b',
        '#41368f',
        '#1f1a57',
        '#0c0a2b',
      ),
      line(`M${x - 11} ${top}L${x} ${top - 16}L${x + 11} ${top}L${x - 11} ${top}`, fade(FAR.trim, 0.55)),
      flat(`M${x - 6} ${top + 96}Q${x} ${top + 70} ${x + 6} ${top + 96}Z`, INK),
    ),
  ),
  looming(both('M0 -76Q170 -60 362 -130L362 200L0 200'), FAR),
  line(
    repeat(13, (arch) => placed('M-16 30L-16 -20Q-14 -38 0 -46Q14 -38 16 -20L16 30', (arch - 6) * 52, 0)),
    fade(FAR.trim, 0.25),
    1.6,
  ),
);

const rose = (inner: string, outer: string): Drawing =>
  drawing(
    flat(oval(0, 0, ROSE.radius), '#0a0724'),
    aura(0, 0, ROSE.radius * 1.3, inner, 0.45),
    flat(around(12, 'M30 0Q62 -24 96 0Q62 24 30 0Z'), fade(outer, 0.34)),
    flat(placed(around(12, oval(88, 0, 8)), 0, 0, Math.PI / 12) + oval(0, 0, 22), fade(inner, 0.55)),
    line(
      around(12, 'M30 0Q62 -24 96 0Q62 24 30 0L96 0') + oval(0, 0, 28) + oval(0, 0, ROSE.radius),
      fade(FAR.trim, 0.5),
      1.6,
    ),
  );
const WINDOWS = {
  harmony: rose('#ffd98a', '#8a5cff'),
  dirge: drawing(
    rose('#ff3355', '#8a0f3d'),
    flat('M-8 -6L-30 -100L4 -60L30 -98L22 -24L100 -14L36 16L62 80L2 34L-48 90L-30 18L-98 -20Z', '#05030f'),
  ),
};
const VOICING = { harmony: aura(0, 0, 20, '#ffd98a', 1), dirge: aura(0, 0, 20, '#ff3355', 1) };

export const CHOIR: SetPiece = {
  color: '#e0c9ff',
  entrance: { x: 0, y: -520 },
  anchor: { x: 1190, y: 620 },
  backcloth: ({ time, stage }) => {
    const mood = stage === 'dirge' ? stage : 'harmony';
    return [
      { art: ORGAN },
      { art: WINDOWS[mood], y: ROSE.y },
      ...PIPES.map(({ x, top }, pipe) => ({
        art: VOICING[mood],
        x,
        y: top + 90,
        alpha: pulse(time + pipe * pipe * 0.37, 2.6) ** 3,
      })),
    ];
  },
};
