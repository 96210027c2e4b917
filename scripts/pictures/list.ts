export const PICTURES = ['combat', 'rupture', 'title', 'shop', 'level-up', 'game-over'] as const;
export type PictureName = (typeof PICTURES)[number];

/** The one that moves. A GIF counts in hundredths of a second. */
export const FILM = { name: 'rupture', size: { width: 800, height: 450 }, frameMs: 50 };
