// A tank's parts. All are drawn around the turret's pivot, so that a tilt never moves the muzzle off the shell's path.
import { seatOfTank } from '@renderer/game/match';
import { sideOf } from '@renderer/game/sides';
import { SKIN_COLORS, type Skin } from '@renderer/theme/cosmetics';
import { callsignOf, hasCallsign } from '@shared/content/callsigns';
import { TANK } from '@shared/content/field';
import type { RunView } from '@shared/view';
import type { Look } from '../frame';
import { fade, INK, mix, WHITE } from '../paint/color';
import { TURN } from '../paint/curves';
import { circle, fill, neon, radial, spread, stroke, vertical, type Pen } from '../paint/pen';
import { square, type Stencil } from '../paint/stencils';
import { ENEMY_LOOKS } from './enemies';
import { SEAT_SKINS, seatLivery } from './seats';

export const LIVERIES = {
  ...SKIN_COLORS,
  ...ENEMY_LOOKS,
  ...SEAT_SKINS,
  enemy: { trim: '#ff5e8f', light: '#e8174f', shade: '#47062b' },
  ally: { trim: '#9dffd0', light: '#14b37d', shade: '#05301f' },
  wreck: { trim: '#6b4a66', light: '#2e2038', shade: '#0d0714' },
  struck: { trim: WHITE, light: WHITE, shade: '#ffd9ec' },
} satisfies Record<string, Skin>;
export type Livery = keyof typeof LIVERIES;

export function liveryOf(view: RunView, tank: number, { loadout: { skin }, palette }: Look): Livery {
  const seat = seatOfTank(view, tank);
  if (seat) return seatLivery(seat.color, palette);
  const side = sideOf(view, tank);
  if (side !== 'enemy') return side === 'player' ? skin : side;
  if (view.battle?.tanks[tank]?.enemy === 'dummy') return 'dummy';
  return hasCallsign(view.setup) ? callsignOf(view.round) : side;
}

const BODY_BOX = [-36, -13, 72, 41] as const;
const TRACK = 'M-24 11H24A5 5 0 0 1 27.5 19L23 22H-23L-27.5 19A5 5 0 0 1-24 11Z';
const TRACK_LINK = 5;
const TREAD_FRAMES = 4;

function plate(pen: Pen, shape: string, top: number, bottom: number, { trim, light, shade }: Skin): void {
  stroke(pen, shape, fade(INK, 0.85), 5);
  stroke(pen, shape, mix(trim, WHITE, 0.35), 2.4);
  fill(pen, shape, vertical(pen, top, bottom, spread(mix(trim, WHITE, 0.3), light, shade)));
}

export const HULL: Stencil<Livery> = {
  box: BODY_BOX,
  paint: (pen, livery) => {
    const skin = LIVERIES[livery];
    plate(pen, 'M-14 3-10-4.5-5-6.5H5L10-4.5 14 3Z', -8, 5, skin);
    plate(pen, 'M-29 11-21 3H21L29 11 26 13H-26Z', 1, 15, skin);
    stroke(pen, 'M-18 6l-3 4M-14 6l-3 4M18 6l3 4M14 6l3 4', fade(INK, 0.65), 1.5);
    fill(pen, 'M-7-2.8H7L8.2 .4H-8.2Z', INK);
    stroke(pen, 'M-5.5-1.2H5.5', mix(skin.trim, WHITE, 0.6), 1.3);
    stroke(pen, 'M-8 8.2H8', mix(skin.trim, WHITE, 0.4), 1.3);
  },
};

/** What an enemy wears behind its turret, facing right. */
export const CREST: Stencil<keyof typeof ENEMY_LOOKS> = {
  box: [-48, -46, 96, 62],
  paint: (pen, enemy) => {
    plate(pen, ENEMY_LOOKS[enemy].crest, -44, 14, ENEMY_LOOKS[enemy]);
  },
};

export const DECOY_COLOR = '#ffd84d';

/** A rubber duck, to sit on a tank's treads. */
export const DECOY: Stencil = {
  box: [-36, -30, 76, 48],
  paint: (pen, color) => {
    const skin = { trim: color, light: color, shade: '#e8651f' };
    plate(pen, 'M21-17 33-13 21-9Z', -24, -8, { ...skin, light: skin.shade });
    plate(pen, 'M-28-9Q-14 0 4-6A10.5 10.5 0 1 1 20-5Q30 4 21 12H-17Q-28 6-28-9Z', -26, 18, skin);
    stroke(pen, 'M-13 2Q-2 11 9 2', fade(INK, 0.7), 1.8);
    fill(pen, circle(15, -15, 1.9), INK);
  },
};

const treads = (frame: number): Stencil<Livery> => ({
  box: BODY_BOX,
  paint: (pen, livery) => {
    const { trim, shade } = LIVERIES[livery];
    const phase = frame / TREAD_FRAMES;
    stroke(pen, TRACK, INK, 4.4);
    fill(pen, TRACK, INK);
    stroke(pen, TRACK, fade(trim, 0.4), 1.8);
    pen.setLineDash([TRACK_LINK * 0.35, TRACK_LINK * 0.65]);
    pen.lineDashOffset = -phase * TRACK_LINK;
    stroke(pen, TRACK, trim, 1.6);
    pen.setLineDash([]);
    for (let x = -20; x <= 20; x += 10) {
      const spoke = phase * TURN + x;
      fill(pen, circle(x, 16.8, 3.2), shade);
      stroke(pen, circle(x, 16.8, 3.2), trim, 1);
      fill(pen, circle(x + Math.cos(spoke) * 1.2, 16.8 + Math.sin(spoke) * 1.2, 1), trim);
    }
  },
});

const STILL_TREADS = treads(0);
const TREADS = [STILL_TREADS, treads(1), treads(2), treads(3)];

export const treadsAt = (x: number): Stencil<Livery> =>
  TREADS[Math.floor((x / TRACK_LINK) * TREAD_FRAMES) % TREAD_FRAMES] ?? STILL_TREADS;

/** Points right. */
export const BARREL: Stencil<Livery> = {
  box: [-6, -9, TANK.barrelLength + 12, 18],
  paint: (pen, livery) => {
    const muzzle = TANK.barrelLength;
    plate(
      pen,
      `M0-2.6H15V-1.5H${muzzle - 6}V-2.6H${muzzle - 1}V2.6H${muzzle - 6}V1.5H15V2.6H0Z`,
      -3,
      4,
      LIVERIES[livery],
    );
  },
};

export const SCARS: Stencil<'dented' | 'torn'> = {
  box: BODY_BOX,
  paint: (pen, state) => {
    const wounds = ['M9 2l3 4-2 3 7 2 2-4 3-4Z', 'M-11-6l4 3-1 4-5 2Z'];
    if (state === 'torn') wounds.push('M-25 5l7-3 4 4 6 1-3 5-7-2-6 3Z', 'M2-8l1 5 5 2 4-3Z');
    for (const wound of wounds) {
      fill(pen, wound, INK);
      stroke(pen, wound, state === 'torn' ? '#ff9a2e' : fade(INK, 0.6), 0.9);
    }
  },
};

export const PARACHUTE: Stencil<Livery> = {
  box: [-44, -84, 88, 90],
  paint: (pen, livery) => {
    const { trim, light, shade } = LIVERIES[livery];
    const canopy = 'M-38-46C-36-88 36-88 38-46Q26-55 13-47Q0-56-13-47Q-26-55-38-46Z';
    stroke(pen, 'M-38-46-8 0-13-47M38-46 8 0 13-47', fade(WHITE, 0.7), 0.9);
    fill(pen, canopy, vertical(pen, -78, -46, spread(light, shade)));
    fill(pen, 'M0-77Q-13-70-13-47Q0-56 13-47Q13-70 0-77Z', fade(WHITE, 0.75));
    neon(pen, canopy, trim, 1.4);
  },
};

export const SHIELD: Stencil = {
  box: square(TANK.shieldRadius + 5),
  paint: (pen, color) => {
    const radius = TANK.shieldRadius;
    const sheen = (peak: number): CanvasGradient =>
      radial(pen, 0, 0, radius, spread(...[0, 0.02, 0.1, 0.35, 1].map((share) => fade(color, share * peak))));
    neon(pen, circle(0, 0, radius), color, 1.4);
    pen.clip(circle(0, 0, radius));
    fill(pen, circle(0, 0, radius), sheen(0.4));
    let comb = '';
    for (let column = -5; column <= 5; column++)
      for (let row = -5; row <= 5; row++)
        comb += `M${column * 10.5} ${(row + (column % 2) / 2) * 12}l3.5-6h7l3.5 6`;
    stroke(pen, comb, sheen(0.9), 0.9);
  },
};

export const CROSSHAIR: Stencil = {
  box: square(20),
  paint: (pen, color) => {
    const shape = 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0M0-14v8M0 14v-8M-14 0h8M14 0h-8M0 0h.01';
    stroke(pen, shape, fade(INK, 0.55), 4.5);
    neon(pen, shape, color, 1.7);
  },
};
