/** One page of the rules, shown in the Codex and printed in docs/rules.md. */
export interface Article {
  title: string;
  /** A file in assets/icons. */
  emblem: string;
  /** Each rule, under its catchword. */
  rules: Record<string, string>;
}

export interface Table {
  head: string[];
  rows: string[][];
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const seconds = (ms: number): string => `${ms / 1000} s`;
/** Ungrouped, so that it reads alike in every locale. */
export const money = (amount: number): string => `$${amount}`;

export const list = (things: readonly (string | number)[]): string =>
  things.join(', ').replace(/, ([^,]*)$/, ' and $1');
