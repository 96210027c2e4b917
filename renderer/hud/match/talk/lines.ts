import { t } from '@shared/messages';
import english from '@shared/messages/en.json';

export type Occasion = keyof typeof english.taunts;

const unsaid = new Map<Occasion, string[]>();

/** One of the occasion's lines. None comes again until all have been said. */
export function drawLine(occasion: Occasion): string {
  const left = unsaid.get(occasion) ?? [];
  const keys = left.length > 0 ? left : Object.keys(english.taunts[occasion]);
  const [key = ''] = keys.splice(Math.floor(Math.random() * keys.length), 1);
  unsaid.set(occasion, keys);
  // The key is the catalogue's own, and no line takes a value.
  return (t as (id: string) => string)(`taunts.${occasion}.${key}`);
}
