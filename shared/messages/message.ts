// A sentence that has not been put into words yet. The rules return these, and need no catalogue to do so.
import type { None, Values } from './en.json';

export type MessageId = keyof Values<never, never>;

/** What follows an id in a call: its values, unless it has none. */
export type ValuesFor<Wanted> = None extends Wanted ? [values?: object] : [values: Wanted];

/** A value may itself be a message, such as a weapon's name. */
export interface Message {
  id: MessageId;
  values?: Record<string, string | number | Message>;
}

export const message = <Id extends MessageId>(
  id: Id,
  ...[values]: ValuesFor<Values<string | Message, never>[Id]>
): Message => (values ? { id, values: values as Message['values'] } : { id });

/** Why the rules refuse something; null when they do not. */
export type Objection = Message | null;

/** Puts a message into words. */
export type Say = (message: Message) => string;
