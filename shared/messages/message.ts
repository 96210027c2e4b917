// A sentence that has not been put into words yet. The rules return these, and need no catalogue to do so.
import type { ICUArgs, MessageKeys, NestedKeyOf, NestedValueOf } from 'use-intl/core';
import type english from './en.json';

type Catalogue = typeof english;
export type MessageId = MessageKeys<Catalogue, NestedKeyOf<Catalogue>>;

/** A value may itself be a message, such as a weapon's name. */
export interface Message {
  id: MessageId;
  values?: Record<string, string | number | Message>;
}

type Values<Id extends MessageId> = ICUArgs<
  Extract<NestedValueOf<Catalogue, Id>, string>,
  { ICUArgument: string | Message; ICUNumberArgument: number; ICUDateArgument: number }
>;

export const message = <Id extends MessageId>(
  id: Id,
  ...[values]: keyof Values<Id> extends never ? [] : [values: Values<Id>]
): Message => (values ? { id, values: values as Message['values'] } : { id });

/** Why the rules refuse something; null when they do not. */
export type Objection = Message | null;

/** Puts a message into words. */
export type Say = (message: Message) => string;
