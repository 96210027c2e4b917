// Weather is shown as an exchange begins, and strikes as it ends.
export const WEATHERS = ['meteors', 'tide'] as const;
export type WeatherId = (typeof WEATHERS)[number];

export type Weather =
  /** One will fall on each of these x. */
  | { kind: 'meteors'; marks: number[] }
  /** The void stands at `level` and will rise to `next`, hurting every tank that is then below it. */
  | { kind: 'tide'; level: number; next: number };

/** One of each shower falls within `stray` of a tank. */
export const METEORS = { count: 3, stray: 50 };
export const TIDE = { start: 740, rise: 40, highest: 420, damage: 12, madness: 1 };
