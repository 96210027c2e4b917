// Parts that several bodies share.
import type { Skin } from '@renderer/theme/cosmetics';
import { ELDRITCH, fade, INK, WHITE } from '../../paint/color';
import { ball, drawing, flat, hollow, line, plate, type Drawing } from './drawing';
import { around, both, oval, repeat, slab, spiked } from './paths';

export function treads(reach: number, skin: Skin, height = 11): Drawing {
  const radius = height / 2;
  const end = reach - radius;
  const track = `M${-end} ${-height}L${end} ${-height}C${reach + 2} ${-height} ${reach + 2} 0 ${end} 0L${-end} 0C${-reach - 2} 0 ${-reach - 2} ${-height} ${-end} ${-height}Z`;
  const gaps = Math.max(1, Math.round((end * 2) / (height * 0.95)));
  const wheels = (size: number): string =>
    repeat(gaps + 1, (wheel) => oval(end * ((wheel / gaps) * 2 - 1) * 0.96, -radius, radius * size));
  return drawing(
    line(track, INK, 4.6),
    hollow(track, skin),
    line(wheels(0.56), skin.trim, 1),
    flat(wheels(0.22), skin.trim),
  );
}

/** Points right, from its pivot. */
export const barrel = (skin: Skin, bore = 2, length = 31): Drawing =>
  drawing(
    plate(slab(0, -bore, length, bore * 2), skin),
    plate(slab(length - 5, -bore - 1.3, 5, bore * 2 + 2.6), skin),
  );

export const cog = (radius: number, teeth: number, skin: Skin): Drawing =>
  drawing(
    plate(spiked(teeth, radius, radius, radius * 0.8, radius * 0.8), skin),
    flat(oval(0, 0, radius * 0.58), INK),
    line(around(5, `M0 0L${radius * 0.58} 0`), skin.light, radius * 0.14),
    flat(oval(0, 0, radius * 0.2), skin.trim),
  );

/** A slit-pupilled iris, about the origin. */
export const iris = (radius: number, color = ELDRITCH): Drawing =>
  drawing(
    ball(oval(0, 0, radius), '#fbffc2', color, color, '#04332f'),
    line(around(18, `M${radius * 0.45} 0L${radius * 0.92} 0`), fade(INK, 0.22), radius * 0.04),
    flat(
      `M0 ${-radius * 0.92}Q${radius * 0.5} 0 0 ${radius * 0.92}Q${-radius * 0.5} 0 0 ${-radius * 0.92}Z`,
      INK,
    ),
    flat(oval(-radius * 0.38, -radius * 0.38, radius * 0.13), WHITE),
  );

export const almond = (across: number, up: number): string =>
  `M${-across} 0Q0 ${-up * 2} ${across} 0Q0 ${up * 2} ${-across} 0Z`;

/** A whole open eye, about the origin. */
export const eye = (across: number, color = ELDRITCH): Drawing =>
  drawing(
    line(almond(across, across * 0.56), fade(color, 0.3), 6),
    line(almond(across, across * 0.56), INK, 3),
    ball(almond(across, across * 0.56), '#fff6d6', '#ffd9a8', '#c2405e'),
    iris(across * 0.52, color),
  );

/** Stands on its base, and is 100 tall. */
export const flame = (edge: string, body: string): Drawing =>
  drawing(
    flat(
      'M0 0C-34 -4 -26 -40 -14 -62C-12 -50 -8 -48 -6 -46C-10 -70 0 -86 8 -100C6 -72 34 -56 24 -20Q18 0 0 0Z',
      fade(edge, 0.5),
      edge,
      body,
    ),
    flat('M0 -2C-18 -6 -10 -30 2 -54C4 -36 22 -8 0 -2Z', body, WHITE),
  );

export const FIRE = flame('#ff2e63', '#ffb02e');

/** A girder's zigzag, standing on the origin. `foot` and `top` are half its width there. */
export function lattice(height: number, foot: number, top: number, bays: number): string {
  const rung = (bay: number, side: number): string =>
    `${side * (foot + ((top - foot) * bay) / bays)} ${(-height * bay) / bays}`;
  return both(
    `M${rung(0, 1)}L${rung(bays, 1)}${repeat(bays, (bay) => `M${rung(bay, 1)}L${rung(bay + 1, -1)}L${rung(bay + 1, 0)}`)}`,
  );
}
