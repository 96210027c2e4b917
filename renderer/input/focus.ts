// Moves the focus about any screen or dialog by where things are drawn, so that no screen needs code for it.
import { nearestInDirection, type Direction } from './spatial';

const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex]';
export const MODAL = 'dialog[open], [aria-modal="true"]';
const SCROLL_SHARE = 0.3;

export const ARROWS: Readonly<Record<Direction, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
};

export const isDirection = (name: string): name is Direction => Object.hasOwn(ARROWS, name);

export const topModal = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(MODAL)].findLast((modal) => !modal.closest('[inert]'));

export function focused(): HTMLElement | null {
  const element = document.activeElement;
  return element instanceof HTMLElement && element !== document.body ? element : null;
}

export const isTextField = (element: unknown): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && ['text', 'search'].includes(element.type));

/** Tabs and radio buttons that Tab passes over can still be reached by direction. */
function isReachable(element: HTMLElement): boolean {
  const takesFocus = element.tabIndex >= 0 || element.matches('[role="tab"], [role="radio"]');
  return (
    takesFocus &&
    !element.matches(':disabled, [data-nav="skip"], [inert] *') &&
    element.checkVisibility({ visibilityProperty: true })
  );
}

function reachable(): HTMLElement[] {
  const scope = topModal() ?? document.body;
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(isReachable);
}

function focusOn(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true, focusVisible: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function focusFirst(): void {
  const elements = reachable();
  focusOn(elements.find((element) => element.matches('[data-nav="first"]')) ?? elements[0]);
}

/** Opens the next tab, or the one before. Says whether the screen has any. */
export function turnTab(by: -1 | 1): boolean {
  const tabs = reachable().filter((element) => element.role === 'tab');
  const open = tabs.findIndex(({ ariaSelected }) => ariaSelected === 'true');
  const next = tabs.at((open + by) % tabs.length);
  focusOn(next);
  next?.click();
  return next !== undefined;
}

/** The nearest box, from `element` outwards, with more to show in that direction. */
function scrollerOf(element: HTMLElement | null, sign: number): HTMLElement | null {
  if (!element) return null;
  const room = sign < 0 ? element.scrollTop : element.scrollHeight - element.clientHeight - element.scrollTop;
  const canScroll = room > 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
  return canScroll ? element : scrollerOf(element.parentElement, sign);
}

export function moveFocus(direction: Direction): void {
  const current = focused();
  const elements = reachable();
  const others = elements.filter((element) => element !== current);
  if (!current || (others.length === elements.length && current.dataset.nav !== 'skip')) {
    focusFirst();
    return;
  }
  const next = nearestInDirection(current.getBoundingClientRect(), direction, others, (element) =>
    element.getBoundingClientRect(),
  );
  if (direction === 'up' || direction === 'down') {
    // Text that cannot take the focus is read by scrolling, before the focus leaves its box.
    const sign = direction === 'up' ? -1 : 1;
    const scroller = scrollerOf(current, sign);
    if (scroller && !(next && scroller.contains(next))) {
      scroller.scrollBy({ top: sign * SCROLL_SHARE * scroller.clientHeight });
      return;
    }
  }
  focusOn(next);
}

/** Whether the focused control has its own use for this arrow. */
export function keepsArrow(element: HTMLElement | null, direction: Direction): boolean {
  if (direction === 'up' || direction === 'down') return false;
  if (!isTextField(element)) return element?.matches('input[type="range"]') ?? false;
  const edge = direction === 'left' ? 0 : element.value.length;
  return element.selectionStart !== edge || element.selectionEnd !== edge;
}
