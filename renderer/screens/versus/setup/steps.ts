import type { Range } from '@shared/content/versus';

export const stepsOf = ({ min, max, step }: Range): number[] =>
  Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step);
