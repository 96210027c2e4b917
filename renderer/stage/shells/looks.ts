// What each weapon looks like in flight.
import type { WeaponId } from '@shared/content/weapons';
import { fade, INK, mix, WHITE } from '../paint/color';
import { fill, neon, spread, stroke, vertical } from '../paint/pen';
import { square, type Stencil } from '../paint/stencils';

export type Projectile = WeaponId | 'meteor';

export type Exhaust = 'none' | 'smoke' | 'sparks' | 'embers' | 'dust' | 'bubbles' | 'glitter';

interface ShellLook {
  color: string;
  /** An SVG path around the origin, flying to the right. */
  shape: string;
  exhaust: Exhaust;
  /** It tumbles instead of pointing the way that it flies. */
  spins?: true;
  /** Has a dark body, outlined in its colour. */
  dark?: true;
  /** The ring that it is aimed at wears a trefoil, in place of the shell. */
  trefoil?: true;
}

const ball = (radius: number, x = 0): string =>
  `M${x - radius} 0a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const [angle, reach] = [(corner / points) * Math.PI, corner % 2 ? inner : outer];
    return `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  });
  return `M${corners.join(' ')}Z`;
}

// prettier-ignore
export const SHELL_LOOKS: Record<Projectile, ShellLook> = {
  basic: { color: '#ffe9a8', shape: ball(4), exhaust: 'none' },
  tracer: { color: '#b8fff1', shape: 'M-6 0 2-2 6 0 2 2Z', exhaust: 'glitter' },
  missile: { color: '#ff6b5e', shape: 'M11 0 5-3H-5L-10-7-8 0-10 7-5 3H5Z', exhaust: 'smoke' },
  'siege-shell': { color: '#c9d4f2', shape: 'M11 0Q7-6 0-6H-9V6H0Q7 6 11 0ZM-4-6V6', exhaust: 'none', dark: true },
  seeker: { color: '#ff4fd8', shape: 'M11 0-9-8-4 0-9 8Z', exhaust: 'sparks' },
  roller: { color: '#ffb02e', shape: star(8, 8, 5.5), exhaust: 'none', spins: true },
  'heavy-roller': { color: '#ff6a2e', shape: star(10, 13, 9) + ball(3), exhaust: 'sparks', spins: true, dark: true },
  digger: { color: '#ffd9a0', shape: 'M11 0-4-5V-3H-8V3H-4V5ZM0-3 2 3', exhaust: 'none' },
  'heavy-digger': { color: '#ff9f5e', shape: 'M15 0-4-8V-5H-11V5H-4V8ZM0-6 3 5M6-4 8 3', exhaust: 'dust', dark: true },
  leapfrog: { color: '#7dff6b', shape: `${ball(5, 3)}M-2-3-7-7-11-3M-2 3-7 7-11 3`, exhaust: 'none' },
  cluster: { color: '#ffe14d', shape: `${star(3, 9, 3)}${ball(4)}`, exhaust: 'glitter', spins: true },
  mirv: { color: '#6bd5ff', shape: 'M12 0 2-5H-8L-5 0-8 5H2Z', exhaust: 'smoke' },
  hydra: { color: '#3dffc0', shape: 'M12 0 3-2 8-8-9-2V2L8 8 3 2Z', exhaust: 'embers' },
  'air-strike': { color: '#ff4d5e', shape: 'M9 0Q7-5-2-3L-9-5V5L-2 3Q7 5 9 0Z', exhaust: 'smoke', dark: true },
  napalm: { color: '#ff8a1f', shape: 'M-11 0Q-2-6 3-5A5 5 0 0 1 3 5Q-2 6-11 0Z', exhaust: 'embers' },
  beam: { color: '#e0c9ff', shape: 'M9 0-5-8V8Z', exhaust: 'glitter', spins: true },
  'dirt-ball': { color: '#c08a6b', shape: 'M-9-4-3-10 6-8 10 0 6 9-5 9-10 3Z', exhaust: 'dust', spins: true, dark: true },
  rampart: { color: '#d9b38c', shape: 'M-9-6H9V6H-9ZM-9 0H9M0-6V0M-4 0V6M4 0V6', exhaust: 'dust', spins: true, dark: true },
  excavator: { color: '#5ef0d9', shape: star(4, 12, 3.5), exhaust: 'none', spins: true, dark: true },
  sealant: { color: '#8fe3ff', shape: star(3, 8, 8), exhaust: 'bubbles', spins: true },
  'fault-seed': { color: '#d2ff5e', shape: 'M9 0Q0-10-9 0Q0 10 9 0ZM-5 0-2-2 1 2 5 0', exhaust: 'glitter', dark: true },
  quake: { color: '#ffb86b', shape: `${ball(8)}M-8 0H-4L-2-5 2 5 4 0H8`, exhaust: 'dust', dark: true },
  'void-shell': { color: '#a14dff', shape: ball(8), exhaust: 'embers', dark: true },
  'mini-nuke': { color: '#d8ff3d', shape: 'M10 0Q9-6 1-6L-6-2-10-6V6L-6 2 1 6Q9 6 10 0Z', exhaust: 'smoke', trefoil: true },
  nuke: { color: '#fff23d', shape: `M15 0Q14-9 2-9L-8-3-15-8V8L-8 3 2 9Q14 9 15 0Z${ball(3, 5)}`, exhaust: 'smoke', dark: true, trefoil: true },
  gambit: { color: '#5dffa0', shape: `M-8-8H8V8H-8Z${ball(0.8)}M-4-4h.1M4 4h.1`, exhaust: 'glitter', spins: true, dark: true },
  omen: { color: '#b79bff', shape: 'M14 0 7-3 3-2-1-14-7-11-4-2-13-4-11 0-13 4-4 2-7 11-1 14 3 2 7 3Z', exhaust: 'none', dark: true },
  fever: { color: '#ff4d94', shape: 'M3-2.5H-13Q-15 0-13 2.5H3A5.5 5.5 0 1 0 3-2.5ZM-10-2.5v-3M-6-2.5v-3M-2-2.5v-3', exhaust: 'embers' },
  lullaby: { color: '#b9c4ff', shape: 'M4-11A11.5 11.5 0 1 0 4 11A14 14 0 0 1 4-11Z', exhaust: 'bubbles', spins: true },
  conductor: { color: '#f4ff7a', shape: 'M15 0-1-7 0-2-14-4 2 7 1 2Z', exhaust: 'sparks' },
  dye: { color: '#ff8ae2', shape: 'M-12-4V4M-12-2.5H-3L9-9Q13 0 9 9L-3 2.5H-12Z', exhaust: 'bubbles', spins: true, dark: true },
  taproot: { color: '#a6e85e', shape: 'M15 0Q2-7-4-4Q-7 0-4 4Q2 7 15 0ZM-5 0-13-7M-5 0H-15M-5 0-13 7', exhaust: 'dust' },
  geyser: { color: '#4de1ff', shape: 'M12-3H2Q-2-12-10-9Q-3-7-4-2L-12 0-4 2Q-3 7-10 9Q-2 12 2 3H12Z', exhaust: 'bubbles' },
  fan: { color: '#7ab8ff', shape: 'M-9 0 5-10Q13 0 5 10ZM-9 0 8-3.5M-9 0 8 3.5', exhaust: 'none', dark: true },
  boomerang: { color: '#4dd2e8', shape: 'M-13 7Q-6-10 0-9Q6-10 13 7Q10 10 7 6L0-2-7 6Q-10 10-13 7Z', exhaust: 'none', spins: true },
  grenade: { color: '#ffa64d', shape: `M-6 0a7 6.5 0 1 0 14 0a7 6.5 0 1 0-14 0M1-6V6M-6 0H8M-6-2H-9V2H-6${ball(2.5, -12)}`, exhaust: 'sparks', spins: true, dark: true },
  mole: { color: '#e8c4e0', shape: `M11 0Q2-8-7-6Q-13 0-7 6Q2 8 11 0ZM1-6l5-5M-2-6l3-6M1 6l5 5M-2 6l3 6${ball(1.5, 12)}`, exhaust: 'none', dark: true },
  mudslide: { color: '#d9954f', shape: 'M11 0Q10-9 2-7Q-3-4-9-9Q-12-6-6-2Q-16 0-6 3Q-11 9-6 9Q-1 5 3 7Q10 8 11 0Z', exhaust: 'bubbles' },
  shaft: { color: '#ffe08a', shape: 'M17 0 10-3V-1.5H-11V-7H-15V7H-11V1.5H10V3Z', exhaust: 'none' },
  landslide: { color: '#e0a37a', shape: 'M3-5 9-7 14-1 10 6 3 4ZM-8-11-2-10-1-4-7-3ZM-11 3-5 2-3 8-9 10Z', exhaust: 'dust', spins: true },
  ram: { color: '#ffcf5e', shape: 'M13-9V9H3V4H-14V-4H3V-9ZM-9-4V4M-3-4V4', exhaust: 'smoke' },
  jammer: { color: '#ff7a7a', shape: 'M-1-10A10 10 0 0 0-1 10ZM-1 0H5M8-5Q11 0 8 5M12-8Q17 0 12 8', exhaust: 'sparks', dark: true },
  siphon: { color: '#ff3d7f', shape: 'M12 0Q1-12-6-8Q-11-4-5 0Q-11 4-6 8Q1 12 12 0Z', exhaust: 'embers' },
  mine: { color: '#dcdcf5', shape: 'M-12 5H12V1H8A8 8 0 0 0-8 1H-12ZM0-7V-11M-6-4-9-8M6-4 9-8', exhaust: 'none', spins: true, dark: true },
  'gravity-well': { color: '#8f7aff', shape: `${ball(5.5)}M-14 0a14 4.5 0 1 0 28 0a14 4.5 0 1 0-28 0`, exhaust: 'glitter', dark: true },
  meteor: { color: '#ff7547', shape: 'M16-2 12-9 4-11-3-6-4 3 2 10 11 9ZM7-5l4 2M2 3l4 2M-2-11-12-11M-7-5H-17M-8 2H-15M-4 9H-13', exhaust: 'embers', dark: true },
};

export const SHELL: Stencil<Projectile> = {
  box: square(20),
  paint: (pen, weapon) => {
    const { color, shape, dark } = SHELL_LOOKS[weapon];
    stroke(pen, shape, fade(INK, 0.5), 5);
    fill(pen, shape, dark ? mix(color, INK, 0.85) : vertical(pen, -6, 8, spread(WHITE, color)));
    neon(pen, shape, color, 1.5);
  },
};
