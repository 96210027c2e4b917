import type { CrackCellView } from '@shared/view';

/** A cell at "x,y" whose parents are given in the same way. With none, it is a root. */
export function cell(id: string, ...parentIds: string[]): CrackCellView {
  const [x = 0, y = 0] = id.split(',').map(Number);
  return { id, x, y, color: 'cyan', parentIds, isRoot: !parentIds.length, whispering: false, burning: false };
}

export const cracksOf = (...cells: CrackCellView[]) => Object.fromEntries(cells.map((one) => [one.id, one]));
