// All that the player reads, from one catalogue in ICU syntax. The compiler checks ids and values.
import { createTranslator } from 'use-intl/core';
import english from './english';
import type { Say } from './message';

export { message, type Message, type MessageId } from './message';

const translatorFor = (locale: string) => createTranslator({ locale, messages: english });

/** For numbers, dates and lists. It is of the text's language, so that no screen mixes two systems of digits. */
export let locale = 'en';

/** Call it where the text is shown, and never as a module loads, when the locale is not yet known. */
export let t = translatorFor(locale);

/** The system's region still decides how numbers and dates are written. */
export function adoptLocale(systemLocale: string): void {
  locale = new Intl.Locale('en', { region: new Intl.Locale(systemLocale).region }).baseName;
  t = translatorFor(locale);
}

export const say: Say = ({ id, values }) => {
  const worded = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? say(value) : value,
  ]);
  // `message` has checked these values against this id.
  return (t as (id: string, values?: unknown) => string)(id, values && Object.fromEntries(worded));
};

export const listOf = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat(locale, { type }).format(items);
