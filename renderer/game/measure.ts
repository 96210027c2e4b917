import { FIELD_WIDTH } from '@shared/content/field';
import type { Rect } from './room';

/** Where an element of the page lies, in field units. */
export function rectOf(element: Element): Rect {
  const frame = (document.getElementById('frame') ?? document.body).getBoundingClientRect();
  const { x, y, width, height } = element.getBoundingClientRect();
  const unit = frame.width / FIELD_WIDTH;
  return { x: (x - frame.x) / unit, y: (y - frame.y) / unit, width: width / unit, height: height / unit };
}

/** Of every element that matches. */
export const rectsOf = (selector: string): Rect[] => [...document.querySelectorAll(selector)].map(rectOf);
