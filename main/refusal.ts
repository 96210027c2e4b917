import { sayInEnglish, type Message } from '@shared/messages';

/** Thrown before anything has changed. Its reason is for the player, and its message for the terminal and the log. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(sayInEnglish(reason));
  }
}
