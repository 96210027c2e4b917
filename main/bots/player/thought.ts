/** Work that pauses after each trial shot, so that a live game can spread it over many ticks. */
export type Thought<Answer> = Generator<undefined, Answer, undefined>;

/** All at once. */
export function conclude<Answer>(thought: Thought<Answer>): Answer {
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value;
  }
}
