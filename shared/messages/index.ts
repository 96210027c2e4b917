// All that the player reads, from catalogues in ICU syntax. The compiler checks ids and values against English.
import type { ReactNode } from 'react';
import { createTranslator } from 'use-intl/core';
import english, { type Values } from './en.json';
import type { Catalogue, Wording } from './languages';
import type { Message, MessageId, Say, ValuesFor } from './message';

export { message, type Message, type MessageId } from './message';

type Phrasing<Part> = <Id extends MessageId>(
  id: Id,
  ...values: ValuesFor<Values<string, (inside: Part) => Part>[Id]>
) => Part;

/** `rich` and `markup` are for messages with tags in them. */
type Translator = Phrasing<string> & { rich: Phrasing<ReactNode>; markup: Phrasing<string> };

// The generated types say what the library's own would, at a small part of the cost.
const translatorFor = (locale: string, messages: object) =>
  createTranslator({ locale, messages }) as unknown as Translator;

const inEnglish = translatorFor('en', english);

/** For numbers, dates and lists. It is of the text's language, so that no screen mixes two systems of digits. */
export let locale = 'en';

/** Call it where the text is shown, and never as a module loads, since the language may change. */
export let t = inEnglish;

/** English stands in for a message that is missing, or empty as a translator's tool may leave it. */
function filledIn(given: Catalogue | string | undefined, original: Catalogue | string): Catalogue | string {
  if (typeof original === 'string') return typeof given === 'string' && given !== '' ? given : original;
  if (typeof given !== 'object') return original;
  return Object.fromEntries(Object.entries(original).map(([key, twig]) => [key, filledIn(given[key], twig)]));
}

/** Where a language names no region, the system's decides how its numbers and dates are written. */
export function adoptWording({ language, catalogue }: Wording, systemLocale: string): void {
  const region = new Intl.Locale(language).region ?? new Intl.Locale(systemLocale).region;
  locale = new Intl.Locale(language, { region }).baseName;
  t = translatorFor(locale, filledIn(catalogue ?? undefined, english) as Catalogue);
}

function sayWith(translator: Translator, { id, values }: Message): string {
  const worded = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? sayWith(translator, value) : value,
  ]);
  // `message` has checked these values against this id.
  return (translator as (id: string, values?: unknown) => string)(id, values && Object.fromEntries(worded));
}

export const say: Say = (message) => sayWith(t, message);

/** For the terminal and the log. */
export const sayInEnglish: Say = (message) => sayWith(inEnglish, message);

/** `unit` is a plain series, with the language's comma. `Intl`'s own has none in Russian or Chinese. */
export function listOf(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  if (type !== 'unit') return new Intl.ListFormat(locale, { type }).format(items);
  const [, comma] = new Intl.ListFormat(locale).formatToParts(['a', 'b', 'c']);
  return items.join(comma?.value);
}
