import type { Mark } from './drawing';
import { boxAround, placed, traced, warped } from './paths';
import type { Piece } from './puppet';

const SIZE = 48;
const MARGIN = 1.5;

const short = (value: number): number => Number(value.toFixed(2));

export const flattened = ({ art, x = 0, y = 0, turn = 0, scale = 1, squash = 1 }: Piece): Mark[] =>
  art.map(({ path, width, ...ink }) => ({
    ...ink,
    path: placed(
      warped(path, (point) => ({ x: point.x, y: point.y * squash })),
      x,
      y,
      turn,
      scale,
    ),
    ...(width === undefined ? {} : { width: width * scale }),
  }));

function gradient(id: string, { colors, light }: Mark): string {
  const stops = colors
    .map((color, index) => `<stop offset="${short(index / (colors.length - 1))}" stop-color="${color}"/>`)
    .join('');
  if (light === 'round') return `<radialGradient id="${id}">${stops}</radialGradient>`;
  return `<linearGradient id="${id}"${light ? '' : ' x2="0" y2="1"'}>${stops}</linearGradient>`;
}

/** The pieces as an icon, which they are scaled to fill. */
export function toSvg(name: string, pieces: readonly Piece[]): string {
  const marks = pieces.flatMap(flattened);
  const [left, top, width, height] = boxAround(
    marks.flatMap(({ path, light }) => (light === 'round' ? [] : traced(path))),
  );
  const scale = (SIZE - MARGIN * 2) / Math.max(width, height);
  const [x, y] = [SIZE / 2 - (left + width / 2) * scale, SIZE / 2 - (top + height / 2) * scale];

  const gradients = new Map<string, { id: string; element: string }>();
  const inkOf = (mark: Mark): string => {
    if (mark.colors.length === 1) return mark.colors.join();
    const key = [mark.light, ...mark.colors].join();
    const id = gradients.get(key)?.id ?? `${name}-${gradients.size}`;
    gradients.set(key, { id, element: gradient(id, mark) });
    return `url(#${id})`;
  };
  const paths = marks.map((mark) => {
    const ink =
      mark.width === undefined
        ? `fill="${inkOf(mark)}"`
        : `stroke="${inkOf(mark)}" stroke-width="${short(mark.width * scale)}"`;
    return `  <path d="${placed(mark.path, x, y, 0, scale)}" ${ink}/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    '  <defs>',
    ...[...gradients.values()].map(({ element }) => `    ${element}`),
    '  </defs>',
    ...paths,
    '</svg>\n',
  ].join('\n');
}
