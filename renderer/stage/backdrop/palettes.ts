import type { Callsign } from '@shared/content/callsigns';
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

/** Each enemy's home ground. */
// prettier-ignore
const PALETTES: Record<Callsign, Palette> = {
  rustbucket: {
    zenith: '#08021f', sky: '#24094f', dusk: '#701578', horizon: '#ff5c8f', ridge: '#230b4f', wire: '#b24dff',
    sunTop: '#ffe96e', sunMiddle: '#ff8f4a', sunBottom: '#ff2596', rock: '#2c1160', rim: '#ff3fd0',
  },
  greenhorn: {
    zenith: '#06082a', sky: '#1a2468', dusk: '#6a4a9c', horizon: '#ffb48a', ridge: '#1b1f5c', wire: '#7d8cff',
    sunTop: '#fffbe0', sunMiddle: '#ffd08a', sunBottom: '#ff7a7a', rock: '#1f2666', rim: '#9a9bff',
  },
  mako: {
    zenith: '#02061c', sky: '#0b1a52', dusk: '#17519c', horizon: '#4fe3e0', ridge: '#0a184a', wire: '#3d9bff',
    sunTop: '#fff0f6', sunMiddle: '#ff8fd0', sunBottom: '#9a4dff', rock: '#13235e', rim: '#2eb8ff',
  },
  jackrabbit: {
    zenith: '#12031f', sky: '#420f52', dusk: '#a8326e', horizon: '#ffc46b', ridge: '#38104a', wire: '#ff7ac2',
    sunTop: '#ffffff', sunMiddle: '#ffd9ec', sunBottom: '#ff6bb5', rock: '#43154f', rim: '#ff8fb8',
  },
  longhorn: {
    zenith: '#030b16', sky: '#0a2c42', dusk: '#1d6a78', horizon: '#ffcf7a', ridge: '#082436', wire: '#2fb5c4',
    sunTop: '#fff8c9', sunMiddle: '#ffc95e', sunBottom: '#ff7a3d', rock: '#0d3145', rim: '#3de0d0',
  },
  overdrive: {
    zenith: '#0f0214', sky: '#38082f', dusk: '#96173a', horizon: '#ff8a3a', ridge: '#2e0829', wire: '#ff4f5e',
    sunTop: '#fff6c2', sunMiddle: '#ffc23d', sunBottom: '#ff4a24', rock: '#3d0f30', rim: '#ff7a2e',
  },
  stinger: {
    zenith: '#070312', sky: '#1c0d3d', dusk: '#4d2a7a', horizon: '#ffd84d', ridge: '#190d38', wire: '#9a6bff',
    sunTop: '#fffde0', sunMiddle: '#ffe45e', sunBottom: '#ff9d1f', rock: '#261548', rim: '#ffc94d',
  },
  razorback: {
    zenith: '#02040f', sky: '#0d1733', dusk: '#34497f', horizon: '#cfe3ff', ridge: '#0e1836', wire: '#7fa6e8',
    sunTop: '#ffffff', sunMiddle: '#c4e2ff', sunBottom: '#6b8cff', rock: '#18264a', rim: '#b8dcff',
  },
  vesper: {
    zenith: '#08010f', sky: '#26053d', dusk: '#6b0d7a', horizon: '#ff3dc8', ridge: '#1d0533', wire: '#d13dff',
    sunTop: '#ffe0fb', sunMiddle: '#e87aff', sunBottom: '#6a2bff', rock: '#2a0a47', rim: '#f04dff',
  },
  reaper: {
    zenith: '#020108', sky: '#0f0626', dusk: '#380a45', horizon: '#e01548', ridge: '#110626', wire: '#8a3dff',
    sunTop: '#ff6a4d', sunMiddle: '#f0123f', sunBottom: '#66087a', rock: '#1e1145', rim: '#b85cff',
  },
  kraken: {
    zenith: '#00040d', sky: '#021430', dusk: '#053a6b', horizon: '#2e9bff', ridge: '#03122b', wire: '#1f7aff',
    sunTop: '#d9fbff', sunMiddle: '#4dd8ff', sunBottom: '#1f3dff', rock: '#071d42', rim: '#4d8bff',
  },
  seraph: {
    zenith: '#0d060a', sky: '#331420', dusk: '#87402e', horizon: '#ffe0a0', ridge: '#2b121c', wire: '#e89a5e',
    sunTop: '#ffffff', sunMiddle: '#fff0b8', sunBottom: '#ffb04d', rock: '#38191f', rim: '#ffd9a0',
  },
  regent: {
    zenith: '#040118', sky: '#150a5c', dusk: '#3f1fb8', horizon: '#ff7ad9', ridge: '#120a47', wire: '#6b5cff',
    sunTop: '#fff3b0', sunMiddle: '#ffc233', sunBottom: '#d9337a', rock: '#1a1260', rim: '#8a7aff',
  },
  eclipse: {
    zenith: '#030002', sky: '#170208', dusk: '#4d0612', horizon: '#ff4a2e', ridge: '#140208', wire: '#d9263d',
    sunTop: '#12030c', sunMiddle: '#2b0612', sunBottom: '#ff3d2e', rock: '#240812', rim: '#ff4d4d',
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

export const paletteOf = (home: Callsign): Palette => PALETTES[home];

/** `sourness` runs from 0 to 1. */
export function soured(sweet: Palette, sourness: number): Palette {
  const palette = { ...sweet };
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
