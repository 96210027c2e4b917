export const PICTURES = ['combat', 'rupture', 'title', 'shop', 'boss', 'map', 'versus', 'game-over'] as const;
export type PictureName = (typeof PICTURES)[number];

/** The one that moves. A GIF counts in hundredths of a second. */
export const FILM = { name: 'rupture', width: 800, frameMs: 50 };
