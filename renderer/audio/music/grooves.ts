export const DRUMS = ['kick', 'snare', 'hat', 'openHat', 'tom', 'crash', 'alarm'] as const;

/**
 * One bar of the rhythm section; see `readRhythm`. On a drum `X` is a full stroke and `x` a light one.
 * The bass plays the root (`r`) or its octave (`o`).
 */
export type Groove = Record<'bass', string> & Partial<Record<(typeof DRUMS)[number], string>>;

export const OVERLOAD: Groove = {
  kick: 'X...X...X...X.xx',
  snare: '....X..x....X..x',
  hat: 'Xx.xXx.xXx.xXx.x',
  openHat: '..X...X...X...X.',
  tom: '...x..x....x....',
  crash: 'x...............',
  alarm: 'X..x..X.X..x..X.',
  bass: 'rrorrorrorrororo',
};

/** From the stillest to the most driven. */
export const GROOVES: readonly Groove[] = [
  { bass: 'r---------------' },
  {
    kick: 'X.........x.....',
    snare: '........x.......',
    hat: '..x...x...x...x.',
    bass: 'r-----r---r---o-',
  },
  {
    kick: 'X.......X.x.....',
    snare: '....X.......X...',
    hat: 'x.X.x.X.x.X.x.Xx',
    bass: 'r-r-r-r-r-r-r-o-',
  },
  {
    kick: 'X...X...X...X...',
    snare: '....X.......X...',
    hat: 'xxXxxxXxxxXxxx..',
    openHat: '..............X.',
    bass: 'r-rrr-rrr-rrr-or',
  },
  {
    kick: 'X...X...X...X...',
    snare: '....X.......X..x',
    hat: 'xx.xxx.xxx.xxx.x',
    openHat: '..X...X...X...X.',
    bass: 'rrorrrorrrorrror',
  },
];

/** Toms that tumble into the next section. A digit is how many semitones the drum is tuned up. */
export const FILLS = ['............7420', '........9.75.420', '..........7.4.00'];
