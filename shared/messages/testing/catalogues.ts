import { readFileSync } from 'node:fs';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Catalogue, Language } from '../languages';

export const readCatalogue = (language: Language): Catalogue =>
  JSON.parse(readFileSync(`shared/messages/${language}.json`, 'utf8')) as Catalogue;

/** Each message with its id. */
export const messagesIn = (catalogue: Catalogue, prefix = ''): [string, string][] =>
  Object.entries(catalogue).flatMap(([key, twig]): [string, string][] =>
    typeof twig === 'string' ? [[prefix + key, twig]] : messagesIn(twig, `${prefix}${key}.`),
  );

const withInner = (parts: MessageFormatElement[]): MessageFormatElement[] =>
  parts.flatMap((part) => [
    part,
    ...withInner(part.type === TYPE.tag ? part.children : []),
    ...withInner('options' in part ? Object.values(part.options).flatMap(({ value }) => value) : []),
  ]);

/** Every part of a message, however deep in its tags, plurals and choices. */
export const partsOf = (message: string): MessageFormatElement[] =>
  withInner(parse(message, { captureLocation: true }));
