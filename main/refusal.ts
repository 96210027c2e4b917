import { say, type Message } from '@shared/messages';

/** Thrown before anything has changed. Its message is fit to show to the player. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(say(reason));
  }
}
