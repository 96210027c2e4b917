export interface Signal<Message> {
  emit: (message: Message) => void;
  /** Returns the function that stops listening. */
  listen: (listener: (message: Message) => void) => () => void;
}

export function createSignal<Message>(): Signal<Message> {
  const listeners = new Set<(message: Message) => void>();
  return {
    emit: (message) => {
      for (const listener of listeners) listener(message);
    },
    listen: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
