// Each act has one tune: driven in its fights, and slow on its map and at its stops.
import type { ActId } from '@shared/content/descent/route';
import { combat, keys, lead, strain, vamp, type Strain, type Theme } from '../form';

/** Open country: the sixth is raised. */
const wastes = strain(
  'Am Am D D Am Am G Em',
  'A4 - - E5 - - D5 E5 | - - - - . A4 C5 D5 | F#5 - - E5 - - D5 - | A4 - - - - - . .',
  'A4 - - E5 - - D5 E5 | - - - - G5 - E5 - | D5 - - B4 - - G4 B4 | E5 - - - - - . .',
);
const wastesChorus = strain(
  'C G D Am C G Esus E',
  'G5 - E5 - C5 - E5 G5 | - - D5 - - - B4 - | A4 - D5 - F#5 - A5 - | E5 - - - - - . .',
  'G5 - E5 - C5 - E5 G5 | - - - - A5 - B5 - | A5 - - - E5 - - - | G#5 - - - - - . .',
);

/** Low, with gaps for the echo. */
const faultlands = strain(
  'Dm Dm Am Am Bb F Esus E',
  'D4 . F4 . A4 - - G4 | F4 - E4 - D4 - . . | E4 . A4 . C5 - - B4 | A4 - - - - - . .',
  'D5 . Bb4 . F4 - - G4 | A4 - C5 - F5 - . . | E5 - - B4 - - A4 - | G#4 - - - - - . .',
);
const faultlandsChorus = strain(
  'F Dm Am Em F Dm Bb E',
  'A4 - - - C5 - A4 - | F5 - - - - E5 D5 - | C5 - - - E5 - C5 - | B4 - - - - - G4 -',
  'A4 - - - C5 - F5 - | A5 - - - - G5 F5 - | D5 - - F5 - - D5 - | B4 - G#4 - E4 - . .',
);

/** Chords that have no business side by side. */
const deep = strain(
  'Am Fm Am Fm C Ab Esus E',
  'E5 - - - - - C5 - | Ab4 - - - C5 - - - | E5 - - - A5 - - - | Ab5 - - - F5 - . .',
  'G5 - - E5 - - C5 - | Eb5 - - C5 - - Ab4 - | A4 - - - B4 - - - | G#4 - - - - - . .',
);
const deepChorus = strain(
  'Am Bb Am Bb Dm Fm Am E',
  'A4 C5 E5 A5 - - - - | F5 - D5 - Bb4 - - - | A4 C5 E5 B5 - - A5 - | F5 - - - - - . .',
  'D5 F5 A5 - - - F5 - | C5 F5 Ab5 - - - F5 - | E5 - - C5 - - A4 - | B4 - - - - - . .',
);

const road = (bpm: number, arps: string[], verse: Strain, chorus: Strain): Theme => ({
  bpm,
  swing: 0.1,
  arps,
  form: [keys(verse, 0), keys(chorus, 1), vamp(verse, 1), lead(verse, 1), vamp(chorus, 0)],
});

export const ACT_THEMES = {
  wastes: combat(118, ['0.0120.0120.0123', '0202130202131321', '0123.123.123.321'], wastes, wastesChorus),
  wastesRoad: road(86, ['0..1..2.3..2..1.', '0...2...1.3...2.'], wastes, wastesChorus),
  faultlands: {
    ...combat(
      104,
      ['00.100.200.100.3', '0.3.0.21.03.0.12', '2100210021003210'],
      faultlands,
      faultlandsChorus,
    ),
    grooves: {
      2: {
        kick: 'X..x..X...x.....',
        snare: '....X.......X...',
        hat: 'x.x.x.xxx.x.x.xx',
        tom: '.......x......x.',
        bass: 'r--r--r-r-r--ro-',
      },
    },
  },
  faultlandsRoad: road(76, ['0..3..0...2..1..', '2..0....1..3..0.'], faultlands, faultlandsChorus),
  deep: combat(112, ['0123401234012340', '4320432043204321', '02413.02413.0241'], deep, deepChorus),
  deepRoad: road(68, ['0.2.4..3..1.2...', '4..2..0..1..3...'], deep, deepChorus),
} satisfies Record<ActId | `${ActId}Road`, Theme>;
