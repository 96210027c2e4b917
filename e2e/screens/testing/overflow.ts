/**
 * Runs in the page. Lists the text and the boxes that spill out of what holds them, and the texts that collide.
 * What scrolls down is meant to be larger than its box, and so is a typed name or seed that ends in an ellipsis.
 */
export function findOverflow(): string[] {
  const SLACK_PX = 1.5;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults: string[] = [];

  const spills = (inner: DOMRect, outer: DOMRect) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) > SLACK_PX;
  const collide = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK_PX;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.visually-hidden, svg, h1:has(svg), [popover]');
  const lineage = (element: Element | null): Element[] =>
    element ? [element, ...lineage(element.parentElement)] : [];

  /** False if the box is scrolled or trimmed out of full view. */
  function check(name: string, box: DOMRect, holder: Element | null, holds: (element: Element) => boolean) {
    for (const element of lineage(holder)) {
      const { overflowX, overflowY, textOverflow, position } = getComputedStyle(element);
      const spilt = spills(box, element.getBoundingClientRect());
      const isTyped = Boolean(holder?.closest('bdi, [translate="no"]'));
      const { left, right } = element.getBoundingClientRect();
      const scrolls =
        /auto|scroll/.test(overflowY) && box.left > left - SLACK_PX && box.right < right + SLACK_PX;
      if (scrolls || (textOverflow === 'ellipsis' && isTyped)) return !spilt;
      if (spilt && (holds(element) || overflowX !== 'visible')) {
        faults.push(`"${name}" spills out of ${element.tagName}.${element.className}`);
        return false;
      }
      if (position === 'absolute') holds = () => false;
      if (position === 'fixed') break;
    }
    return true;
  }

  for (const box of scope.querySelectorAll('.cut')) {
    if (!isShown(box) || getComputedStyle(box).position !== 'relative') continue;
    const hasBox = (element: Element) => element.clientHeight > 0;
    check(box.textContent.slice(0, 30), box.getBoundingClientRect(), box.parentElement, hasBox);
  }

  const lines: { node: Node; box: DOMRect }[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.trim();
    if (!text || !node.parentElement || !isShown(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters, and a slanted one wider.
      const box = new DOMRect(x + height * 0.1, y + height / 4, width - height * 0.2, height / 2);
      if (!check(text, box, node.parentElement, (element) => element.matches('.cut, button'))) continue;
      const other = lines.find((line) => line.node !== node && collide(line.box, box));
      if (other) faults.push(`"${text}" runs into "${other.node.textContent ?? ''}"`);
      lines.push({ node, box });
    }
  }
  return faults;
}
