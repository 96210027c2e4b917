import type { TierId } from '@shared/content/rounds';
import { mix, mixHues } from '../paint/color';

export interface Palette {
  /** The sky, from overhead down to the horizon. */
  zenith: string;
  sky: string;
  dusk: string;
  horizon: string;
  sunTop: string;
  sunMiddle: string;
  sunBottom: string;
  ridge: string;
  /** The lines of the ridges and of the plain. */
  wire: string;
  rock: string;
  rim: string;
}

const PALETTES: Record<TierId, Palette> = {
  easy: {
    zenith: '#08021f',
    sky: '#24094f',
    dusk: '#701578',
    horizon: '#ff5c8f',
    sunTop: '#ffe96e',
    sunMiddle: '#ff8f4a',
    sunBottom: '#ff2596',
    ridge: '#230b4f',
    wire: '#b24dff',
    rock: '#2c1160',
    rim: '#ff3fd0',
  },
  medium: {
    zenith: '#02061c',
    sky: '#0b1a52',
    dusk: '#17519c',
    horizon: '#4fe3e0',
    sunTop: '#fff0f6',
    sunMiddle: '#ff8fd0',
    sunBottom: '#9a4dff',
    ridge: '#0a184a',
    wire: '#3d9bff',
    rock: '#13235e',
    rim: '#2eb8ff',
  },
  hard: {
    zenith: '#0f0214',
    sky: '#38082f',
    dusk: '#96173a',
    horizon: '#ff8a3a',
    sunTop: '#fff6c2',
    sunMiddle: '#ffc23d',
    sunBottom: '#ff4a24',
    ridge: '#2e0829',
    wire: '#ff4f5e',
    rock: '#3d0f30',
    rim: '#ff7a2e',
  },
  'hard+': {
    zenith: '#020108',
    sky: '#0f0626',
    dusk: '#380a45',
    horizon: '#e01548',
    sunTop: '#ff6a4d',
    sunMiddle: '#f0123f',
    sunBottom: '#66087a',
    ridge: '#110626',
    wire: '#8a3dff',
    rock: '#1e1145',
    rim: '#b85cff',
  },
};

/** What the sky turns towards as madness climbs. The ground keeps its colours, so that cracks read the same. */
const SOURED = {
  zenith: '#01060a',
  sky: '#160a33',
  dusk: '#0b4a4d',
  horizon: '#7dff8f',
  ridge: '#061a24',
  wire: '#2fd69a',
} satisfies Partial<Palette>;

/** `sourness` runs from 0 to 1. */
export function paletteOf(tier: TierId, sourness = 0): Palette {
  const palette = { ...PALETTES[tier] };
  for (const part of Object.keys(SOURED) as (keyof typeof SOURED)[])
    palette[part] = mixHues(palette[part], SOURED[part], sourness);
  return palette;
}

export const hushed = (palette: Palette, hush: number): Palette => ({
  ...palette,
  dusk: mix(palette.dusk, palette.sky, hush * 1.2),
  horizon: mix(palette.horizon, palette.sky, hush),
  wire: mix(palette.wire, palette.ridge, hush),
});
