import { formatDate } from '@renderer/ui';

/** A Daily's seed is its UTC date. It is read as local time, so that every time zone shows that same day. */
export function dailyDate(seed: string): string {
  const noon = Date.parse(`${seed}T12:00`);
  // An imported run's seed may be any text.
  return Number.isNaN(noon) ? seed : formatDate(noon);
}
