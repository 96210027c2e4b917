// A long recording crosses between threads as pages of text, and only the page in use is ever parsed.
import type { Entry } from '@main/formats/recording';

const PAGE_CHARACTERS = 2 ** 17;

export interface Entries {
  readonly length: number;
  at(position: number): Entry | undefined;
}

export interface Page {
  /** The position just after its last entry. */
  end: number;
  json: string;
}

export function pagesOf(entries: readonly Entry[]): Page[] {
  const pages: Page[] = [];
  let [texts, size]: [string[], number] = [[], 0];
  entries.forEach((entry, position) => {
    const text = JSON.stringify(entry);
    texts.push(text);
    size += text.length;
    if (size < PAGE_CHARACTERS && position < entries.length - 1) return;
    pages.push({ end: position + 1, json: `[${texts.join()}]` });
    [texts, size] = [[], 0];
  });
  return pages;
}

export function entriesOf(pages: readonly Page[]): Entries {
  let open = { end: 0, entries: [] as Entry[] };
  return {
    length: pages.at(-1)?.end ?? 0,
    at(position) {
      if (position >= open.end || position < open.end - open.entries.length) {
        const page = pages.find(({ end }) => end > position);
        if (!page) return undefined;
        open = { end: page.end, entries: JSON.parse(page.json) as Entry[] };
      }
      return open.entries.at(position - open.end);
    },
  };
}
