// A made-up language that is 40% longer than English, and in which every word has an accent.
import { TYPE } from '@formatjs/icu-messageformat-parser';
import type { Catalogue } from '@shared/messages/languages';
import { partsOf, readCatalogue } from '@shared/messages/testing/catalogues';
import type { Game } from '../../support';
import { speak } from './locales';
import { findOverflow } from './overflow';

const GROWTH = 0.4;
const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú', A: 'Á', E: 'É', I: 'Í', O: 'Ó', U: 'Ú' };

/** Each word grows by its own letters, so that it is as wide for its length and as hard to wrap. */
function stretch(text: string): string {
  let owed = 0;
  return text.replace(/(\P{L}*)(\p{L}+)/gu, (whole, before, word) => {
    owed += whole.length * GROWTH;
    const extra = Math.round(owed);
    owed -= extra;
    const longer = word + word.toLowerCase().repeat(extra).slice(0, extra);
    const accented = longer.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]);
    return before + (accented === longer ? `${longer.slice(0, -1)}ñ` : accented);
  });
}

function translate(original: Catalogue | string): Catalogue | string {
  if (typeof original !== 'string')
    return Object.fromEntries(Object.entries(original).map(([key, twig]) => [key, translate(twig)]));
  return partsOf(original)
    .filter(({ type }) => type === TYPE.literal)
    .map(({ location }) => [location.start.offset, location.end.offset])
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [from, to]) => text.slice(0, from) + stretch(text.slice(from, to)) + text.slice(to),
      original,
    );
}

/** From now on, this game reads the pseudo-language where it would read its German file. */
async function servePseudoAsGerman({ app }: Game): Promise<void> {
  const pseudo = translate(readCatalogue('en'));
  // These are letters to pick, and not a word.
  delete pseudo.records.naming.alphabet;
  await app.evaluate((_electron, text) => {
    const fs = process.getBuiltinModule('node:fs');
    const read = fs.readFileSync;
    fs.readFileSync = (path, options) => (/[\\/]de\.json$/.test(path) ? text : read(path, options));
  }, JSON.stringify(pseudo));
}

/**
 * Runs in the page. Lists the words, shown or read out, that have no accent.
 * What was announced before the language changed stays as it was said.
 */
export function findUntranslated(): string[] {
  // What `Intl` writes in German, and the names that seats were given in English.
  const GIVEN = /^(und|oder|W+|Player|Computer)$/;
  const texts = [...document.querySelectorAll('main *')]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => !element.closest('[role="log"], [translate="no"], bdi, kbd, main [lang], h1 svg'))
    .flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['aria-label', 'aria-valuetext', 'aria-description', 'alt', 'title', 'placeholder'].flatMap(
        (name) => element.getAttribute(name) ?? [],
      ),
    ]);
  const isPlain = (word: string) => /^[a-z]{2,}$/i.test(word) && !GIVEN.test(word);
  return [...new Set(texts.filter((text) => text.match(/\p{L}+/gu)?.some(isPlain)))];
}

const served = new WeakSet<Game>();

/** Call while the game waits: Playwright can lose a call into a main process that is busy. */
export async function speakPseudo(game: Game): Promise<void> {
  if (!served.has(game)) await servePseudoAsGerman(game);
  served.add(game);
  await speak(game, 'de');
}

/** Changes to the pseudo-language, lists what is wrong with the screen, and changes back. */
export async function faultsInPseudo(game: Game): Promise<string[]> {
  await speakPseudo(game);
  const untranslated = await game.page.evaluate(findUntranslated);
  const overflow = await game.page.evaluate(findOverflow);
  await speak(game, 'en');
  return [...untranslated.map((text) => `"${text}" is not translated`), ...overflow];
}
