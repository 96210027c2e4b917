/** Each language that has a catalogue in this folder, under its own name. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  'pt-BR': 'Português',
  ru: 'Русский',
  'zh-CN': '简体中文',
};

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** A language's file. It may lack messages. */
export interface Catalogue {
  [key: string]: string | Catalogue;
}

/** All that it takes to put the game into words. */
export interface Wording {
  language: Language;
  /** Null for English, which is built in. */
  catalogue: Catalogue | null;
}

/** Regions share a catalogue; scripts do not, so Traditional Chinese is not taken for Simplified. */
function writingOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return new Intl.Locale(language, { script }).baseName;
}

/** The first of the system's languages that the game speaks. */
export function nearestLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    const spoken = LANGUAGES.find((language) => language === tag || writingOf(language) === writingOf(tag));
    if (spoken) return spoken;
  }
  return 'en';
}
