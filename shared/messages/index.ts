// All that the player reads, from one catalogue in ICU syntax. The compiler checks ids and values.
import type { ReactNode } from 'react';
import { createTranslator } from 'use-intl/core';
import english, { type Values } from './en.json';
import type { MessageId, Say, ValuesFor } from './message';

export { message, type Message, type MessageId } from './message';

type Wording<Part> = <Id extends MessageId>(
  id: Id,
  ...values: ValuesFor<Values<string, (inside: Part) => Part>[Id]>
) => Part;

/** `rich` and `markup` are for messages with tags in them. */
type Translator = Wording<string> & { rich: Wording<ReactNode>; markup: Wording<string> };

// The generated types say what the library's own would, at a small part of the cost.
const translatorFor = (locale: string) =>
  createTranslator({ locale, messages: english as object }) as unknown as Translator;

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
