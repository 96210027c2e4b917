import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue, Language, Wording } from '@shared/messages/languages';

const ENGLISH: Wording = { language: 'en', catalogue: null };

/** A catalogue that cannot be read leaves the game in English, where the player can still choose another. */
export function readWording(folder: string, language: Language, report: (error: unknown) => void): Wording {
  if (language === 'en') return ENGLISH;
  try {
    const text = readFileSync(join(folder, `${language}.json`), 'utf8');
    return { language, catalogue: JSON.parse(text) as Catalogue };
  } catch (error) {
    report(error);
    return ENGLISH;
  }
}
