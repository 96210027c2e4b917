import { say, t, type Message, type message, type MessageId } from '../messages';

interface Rule {
  /** The catchword that it stands under. */
  term: string;
  text: string;
}

/** One page of the rules, shown in the Codex and printed in docs/rules.md. */
export interface Article {
  /** A file in assets/icons. */
  emblem: string;
  rules: () => Rule[];
}

export interface Table {
  head: string[];
  rows: string[][];
}

export type Fact = readonly [name: string, value: string];

type RuleId<Id = MessageId> = Id extends `codex.articles.${infer Path}.text` ? Path : never;
type Figures<Id extends MessageId> =
  Parameters<typeof message<Id>> extends [Id, ...infer Rest] ? Rest : never;

/** The compiler checks that a rule is given the figures that its text asks for. */
export function rule<Id extends RuleId>(id: Id, ...figures: Figures<`codex.articles.${Id}.text`>): Rule;
export function rule(id: RuleId, values?: object): Rule {
  const text = say({ id: `codex.articles.${id}.text`, values: values as Message['values'] });
  return { term: t(`codex.articles.${id}.term`), text };
}
