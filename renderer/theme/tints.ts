// How each tint looks, on the stage and in the HUD alike.
import type { Tint } from '@shared/content/cracks';
import type { Settings } from '@shared/settings';

export const TINT_COLORS: Record<Settings['palette'], Record<Tint, string>> = {
  standard: { cyan: '#2ee6ff', rose: '#ff5c8a', amber: '#ffc233', lime: '#8cff4d' },
  'red-green': { cyan: '#4d9fff', rose: '#ff7a1f', amber: '#fff04d', lime: '#f2f2ff' },
  'blue-yellow': { cyan: '#1fd9d9', rose: '#ff3b4f', amber: '#e07bff', lime: '#ffffff' },
};

/** SVG paths to be stroked, in a 24 × 24 box. */
export const TINT_GLYPHS: Record<Tint, string> = {
  cyan: 'M4.5 12a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0Z',
  rose: 'M12 4 20.5 19h-17Z',
  amber: 'M12 3l8 9-8 9-8-9Z',
  lime: 'M5.5 5.5l13 13M18.5 5.5l-13 13',
};
