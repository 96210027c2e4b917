const FOCUSABLE = 'button:not([tabindex="-1"]), input, [tabindex="0"]';

/** Focuses the element marked `data-autofocus`, or else the first that can take focus. */
export function focusFirst(container: HTMLElement | null): void {
  const first =
    container?.querySelector<HTMLElement>('[data-autofocus="true"]') ??
    container?.querySelector<HTMLElement>(FOCUSABLE);
  first?.focus({ preventScroll: true });
}
