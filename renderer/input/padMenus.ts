// The gamepad works menus by standing in for the keyboard, so that screens need not know of it.
import { ARROWS, focused, focusFirst, isDirection, isTextField, topModal, turnTab } from './focus';
import { hold, PACES, type Release } from './hold';
import type { PadControl } from './padMap';
import type { Direction } from './spatial';
import { playableView } from './turnState';

function sendKey(key: string): void {
  const event = new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true });
  (focused() ?? document.body).dispatchEvent(event);
}

/** Writes past React's own record of the value, which would otherwise hide the change from it. */
function enter(field: HTMLElement, value: string): void {
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

function push(direction: Direction): void {
  const element = focused();
  const sign = { left: -1, right: 1, up: 0, down: 0 }[direction];
  if (sign !== 0 && element instanceof HTMLInputElement && element.type === 'range') {
    enter(element, String(element.valueAsNumber + sign * (Number(element.step) || 1)));
    return;
  }
  // A made-up arrow moves no caret, so put it at the edge from which the focus moves on.
  if (sign !== 0 && isTextField(element)) {
    const edge = sign < 0 ? 0 : element.value.length;
    element.setSelectionRange(edge, edge);
  }
  sendKey(ARROWS[direction]);
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- ';

/** Text is entered as in an arcade: A adds a letter, the bumpers turn it and X deletes it. */
export function spell(text: string, control: PadControl): string {
  const turn = (by: number): string => {
    const index = LETTERS.indexOf(text.slice(-1).toUpperCase());
    return text.slice(0, -1) + (LETTERS.at((index + by) % LETTERS.length) ?? '');
  };
  if (control === 'A') return `${text}A`;
  if (control === 'X') return text.slice(0, -1);
  if (control === 'LB' || control === 'RB') return turn(control === 'LB' ? -1 : 1);
  return text;
}

/** The HUD is one too, while it is browsed. */
export const isPadInMenu = (): boolean => !!focused() || !!topModal() || !playableView();

export function pressInMenu(control: PadControl, at: number): Release | undefined {
  const element = focused();
  if (isDirection(control)) {
    return hold(PACES.menu, at, () => {
      // A stick that is still held as its menu closes would take the pad off aiming.
      if (isPadInMenu()) push(control);
    });
  }
  if (control === 'B') sendKey('Escape');
  else if (isTextField(element)) {
    return hold(PACES.menu, at, () => {
      const text = spell(element.value, control);
      if (element.maxLength < 0 || text.length <= element.maxLength) enter(element, text);
    });
  } else if (control === 'A') {
    if (element) element.click();
    else focusFirst();
  } else if (control === 'LB' || control === 'RB') turnTab(control === 'LB' ? -1 : 1);
  return undefined;
}
