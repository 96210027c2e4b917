const FOCUSABLE = 'button, input';

/** Focuses the element marked `data-autofocus`, or else the first control. */
export function focusFirst(container: HTMLElement | null): void {
  const first =
    container?.querySelector<HTMLElement>('[data-autofocus="true"]') ??
    container?.querySelector<HTMLElement>(FOCUSABLE);
  first?.focus({ preventScroll: true });
}
