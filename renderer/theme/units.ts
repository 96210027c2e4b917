const UNITS_PER_REM = 16;

/** A length on the field, as CSS. The root font size follows the frame, so it holds at any window size. */
export const rem = (units: number): string => `${units / UNITS_PER_REM}rem`;

export const pixelsPerUnit = (): number =>
  parseFloat(getComputedStyle(document.documentElement).fontSize) / UNITS_PER_REM;
