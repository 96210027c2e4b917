/** What a key reports when an input method has taken it, as it does the one that starts a composition. */
const TAKEN = 'Process';

/**
 * While text is being composed, Enter, Escape and the arrows pick among its candidates: the game hears none of them.
 * Call before anything else listens to the keyboard.
 */
export function leaveKeysToInputMethods(): void {
  const withhold = (event: KeyboardEvent): void => {
    if (event.isComposing || event.key === TAKEN) event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', withhold, { capture: true });
}
