// A boss's theme states its tune at once, over a beat of its own. Later stages raise the energy.
import type { BossId } from '@shared/content/descent/bestiary';
import { keys, lead, strain, sung, vamp, type Section, type Strain, type Theme } from '../form';
import type { Groove } from '../grooves';

const onslaught = (call: Strain, answer: Strain): Section[] => [
  lead(call, 2),
  lead(answer, 2),
  vamp(call, 2),
  keys(call, 1),
  lead(answer, 3),
];

/** The same beat, and then with more on top of it. */
const beat = (plain: Groove, more: Partial<Groove>): Theme['grooves'] => ({
  2: plain,
  3: { ...plain, ...more },
});

const dreadnought = strain(
  'Am Am Dm Am Am Am F E',
  'A4 - - A4 A4 - E4 - | A4 - C5 - E5 - - - | D5 - - D5 D5 - F5 - | E5 - C5 - A4 - - -',
  'A4 - - A4 A4 - E4 - | A4 - C5 - E5 - A5 - | F5 - - E5 D5 - C5 - | B4 - - B4 E4 - . .',
);
const dreadnoughtAnswer = strain(
  'F C Dm Am F C E E',
  'F5 - - - C5 - - F5 | E5 - - - G4 - - - | A4 - D5 - F5 - - E5 | C5 - - - A4 - . .',
  'F5 - - - A5 - - F5 | G5 - - - E5 - - - | E5 - - E5 E5 - D5 - | B4 - G#4 - E4 - . .',
);

const rig = strain(
  'Am Am Am Bb Am Am G Bb',
  'A4 A4 . A4 C5 A4 . G4 | A4 A4 . A4 Eb5 D5 C5 - | A4 A4 . A4 C5 A4 . G4 | Bb4 - D5 - F5 - . .',
  'E5 E5 . E5 G5 E5 . D5 | E5 E5 . E5 A5 G5 E5 - | D5 D5 . D5 B4 G4 . G4 | F4 - Bb4 - D5 - . .',
);
const rigAnswer = strain(
  'Dm Dm Am Am Dm Dm E7 E7',
  'F5 . E5 . D5 . A4 - | F5 . E5 . D5 E5 F5 - | E5 . D5 . C5 . A4 - | - - - - . . . A4',
  'A5 . G5 . F5 . D5 - | A5 . G5 . F5 G5 A5 - | G#5 . E5 . D5 . B4 - | G#4 A4 B4 D5 E5 - . .',
);

const choir = strain(
  'Am Dm G C F Dm Esus E',
  'E4 - - - A4 - - - | F4 - - - - - - - | D4 - - - G4 - - - | E4 - - - - - - -',
  'C4 - - - F4 - - - | A4 - - - F4 - - - | E4 - - - A4 - - - | G#4 - - - - - - -',
);
const choirDescant = strain(
  'Am E Am G C Dm Am E',
  'A5 - E5 - C5 - E5 - | G#5 - E5 - B4 - E5 - | A5 - B5 - C6 - A5 - | B5 - - - G5 - - -',
  'G5 - E5 - C5 - E5 - | F5 - D5 - A4 - D5 - | E5 - D5 - C5 - A4 - | B4 - - - - - . .',
);

const wyrm = strain(
  'Am Bb Am Bb Am Bb Dm E',
  'A4 Bb4 A4 G#4 A4 - C5 - | Bb4 C5 Bb4 A4 Bb4 - D5 - | E5 F5 E5 D#5 E5 - C5 A4 | Bb4 - - - - - . .',
  'A5 G#5 A5 E5 F5 E5 C5 - | D5 C#5 D5 F5 D5 - Bb4 - | A4 D5 F5 E5 D5 C5 B4 A4 | G#4 - - - - - . .',
);
const wyrmAnswer = strain(
  'E F E F Dm F E E',
  'E5 - - F5 G#5 - - - | A5 - G#5 - F5 - - - | E5 - - F5 E5 D5 B4 - | C5 - - - - - . .',
  'D5 - - E5 F5 - - - | A5 - - - C6 - A5 - | B5 - G#5 - F5 - E5 - | - - - - - - . .',
);

const eye = strain(
  'Am Am Eb Eb Am Am F E',
  'E5 - - - - - - - | A5 - - - E5 - - - | Eb5 - - - - - - - | G5 - - - Bb4 - - -',
  'E5 - - - - - A5 - | C6 - - - B5 - A5 - | A5 - - - F5 - C5 - | B4 - - - - - . .',
);
const eyeAnswer = strain(
  'C Cm G Gm Dm Bb Esus E',
  'G5 . G5 . G5 - E5 - | G5 . G5 . G5 - Eb5 - | D5 . D5 . D5 - B4 - | D5 . D5 . D5 - Bb4 -',
  'A4 - D5 - F5 - A5 - | Bb5 - - - F5 - D5 - | E5 - - - A5 - - - | G#5 - - - - - . .',
);

/** A lullaby, far too large. */
const sleeper = strain(
  'Am Em F C Dm Am Bb E',
  'C5 - - A4 C5 - - A4 | B4 - - G4 E4 - - - | A4 - - F4 A4 - - C5 | G4 - - - - - . .',
  'F5 - - D5 F5 - - D5 | E5 - - C5 A4 - - - | D5 - - Bb4 F4 - - - | E4 - - - - - . .',
);
const sleeperWakes = strain(
  'Am F Dm E Am Ab Bb E',
  'A4 - E5 - A5 - - - | A5 - G5 - F5 - C5 - | D5 - F5 - A5 - - B5 | G#5 - - - E5 - - -',
  'A4 - E5 - A5 - - - | C6 - - - Ab5 - Eb5 - | F5 - - - Bb5 - - - | B5 - - - - - . .',
);

export const BOSS_THEMES = {
  dreadnought: {
    bpm: 108,
    swing: 0,
    arps: ['0..00.2.0..00.3.', '0.000.1.2.222.3.'],
    form: onslaught(dreadnought, dreadnoughtAnswer),
    grooves: beat(
      { kick: 'X...X...X...X...', snare: 'x..xX.x.x..xX.xx', bass: 'r--rr-r-r--rr-o-' },
      { hat: 'x.xxx.xxx.xxx.xx', tom: '......x.......x.' },
    ),
  },
  rig: {
    bpm: 132,
    swing: 0,
    arps: ['0000300002000030', '0303030312121212'],
    form: onslaught(rig, rigAnswer),
    grooves: beat(
      {
        kick: 'X..X..X...X..X..',
        snare: '....X.......X...',
        hat: 'xxxxxxxxxxxxxxxx',
        bass: 'rr.rr.rr.rr.roro',
      },
      { openHat: '..X...X...X...X.', tom: 'x.......x.....xx' },
    ),
  },
  choir: {
    bpm: 84,
    swing: 0,
    arps: ['0123432101234321', '0213243202132432'],
    form: [sung(choir, 2), lead(choirDescant, 2), keys(choir, 1), sung(choir, 2), keys(choirDescant, 2)],
    grooves: beat(
      {
        kick: 'X.......X.....x.',
        snare: '........X.......',
        openHat: '....x.......x...',
        bass: 'r-------r-----o-',
      },
      { hat: 'x.x.x.x.x.x.x.x.', tom: '....x.......x.x.', bass: 'r---r---r---r-o-' },
    ),
  },
  wyrm: {
    bpm: 126,
    swing: 0.18,
    arps: ['0121012101210123', '3212321232123210'],
    form: onslaught(wyrm, wyrmAnswer),
    grooves: beat(
      {
        kick: 'X.....X...X.....',
        snare: '............X...',
        hat: 'x.xx.xx.x.xx.xx.',
        tom: '...x....x.....x.',
        bass: 'r--r--r---r-o-r-',
      },
      { snare: '....X..x....X...', bass: 'r-rr-rr-r-rr-oro' },
    ),
  },
  eye: {
    bpm: 138,
    swing: 0,
    arps: ['3434343434343210', '0340340340340343'],
    form: onslaught(eye, eyeAnswer),
    grooves: beat(
      {
        kick: 'X...X...X...X...',
        snare: '........X.......',
        openHat: '..x...x...x...x.',
        bass: '..r-..r-..r-..o-',
      },
      { snare: '....X.......X...', hat: 'xx.xxx.xxx.xxx.x', bass: '.rrr.rrr.rrr.ror' },
    ),
  },
  sleeper: {
    bpm: 76,
    swing: 0,
    arps: ['0.1.2.1.0.1.2.3.', '0120120120123432'],
    form: [
      keys(sleeper, 2),
      lead(sleeperWakes, 2),
      sung(sleeper, 2),
      lead(sleeper, 2),
      lead(sleeperWakes, 3),
    ],
    grooves: beat(
      {
        kick: 'X.x.....X.x.....',
        snare: '............X...',
        tom: '......x.......xx',
        bass: 'r-r-----r-r---o-',
      },
      { snare: '....X.......X...', hat: 'xxXxxxXxxxXxxxXx', bass: 'r-rrr-r-r-rrr-or' },
    ),
  },
} satisfies Record<BossId, Theme>;
