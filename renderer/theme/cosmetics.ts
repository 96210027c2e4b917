// The colours of what a player can earn and wear.
import type { Loadout } from '@shared/progress';

export interface Skin {
  /** The neon outline and lights. */
  trim: string;
  /** The armour, where the sky lights it and where it does not. */
  light: string;
  shade: string;
}

export const SKIN_COLORS: Record<Loadout['skin'], Skin> = {
  neon: { trim: '#5ffbf1', light: '#1fb5c9', shade: '#0a2a4d' },
  blue: { trim: '#8fb8ff', light: '#2456ff', shade: '#0a1266' },
  chrome: { trim: '#ffffff', light: '#dfe6f7', shade: '#3b4266' },
  sunset: { trim: '#ffe66b', light: '#ff9a3d', shade: '#a3127a' },
  toxic: { trim: '#d2ff4d', light: '#4fc41f', shade: '#0b3317' },
  void: { trim: '#e2c4ff', light: '#5a22b4', shade: '#05010d' },
};

export interface Flame {
  core: string;
  body: string;
  edge: string;
}

export const EXPLOSION_COLORS: Record<Loadout['explosion'], Flame> = {
  fire: { core: '#fff3a6', body: '#ff9a2e', edge: '#ff2d7a' },
  ice: { core: '#f0fdff', body: '#6fdcff', edge: '#3d5bff' },
  violet: { core: '#fbe3ff', body: '#d466ff', edge: '#6a2bff' },
  emerald: { core: '#eaffd6', body: '#3dff9a', edge: '#009e8a' },
  gold: { core: '#fffbe6', body: '#ffd23d', edge: '#c9820a' },
};

export const CROSSHAIR_COLORS: Record<Loadout['crosshair'], string> = { plain: '#ffffff', golden: '#ffd23d' };
