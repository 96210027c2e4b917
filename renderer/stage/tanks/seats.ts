// The liveries of a match: one for each seat's colour, in each palette.
import type { Skin } from '@renderer/theme/cosmetics';
import { hueOf, SEAT_COLORS, type SeatHue } from '@renderer/theme/seats';
import type { Settings } from '@shared/settings';
import { INK, mix } from '../paint/color';

type SeatLivery = `${Settings['palette']} ${SeatHue}`;

const skinOf = (color: string): Skin => ({
  trim: color,
  light: mix(color, INK, 0.12),
  shade: mix(color, INK, 0.72),
});

export const SEAT_SKINS = Object.fromEntries(
  Object.entries(SEAT_COLORS).flatMap(([palette, colors]) =>
    Object.entries(colors).map(([hue, color]) => [`${palette} ${hue}`, skinOf(color)]),
  ),
) as Record<SeatLivery, Skin>;

export const seatLivery = (color: number, palette: Settings['palette']): SeatLivery =>
  `${palette} ${hueOf(color)}`;
