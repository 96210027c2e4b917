// A match: each seat's call, its points, and its clock. All are in the score's key, A minor.
import type { EventOf, GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import {
  after,
  blip,
  brass,
  clang,
  glass,
  lowpass,
  notes,
  saw,
  sine,
  square,
  triangle,
} from '../synth/layer';
import { MADNESS } from './madness';
import { RUN } from './run';
import { sound, type Play } from './sound';

/** By badge. They differ in shape and not only in pitch, so that each can be learnt. */
const CALLS = [
  'A4 C5 E5',
  'E5 C5 A4',
  'A4 E5 A4',
  'E5 A4 E5',
  'C5 C5 G5',
  'G5 G5 C5',
  'A4 A5',
  'D5 E5 G5 A5',
].map((tune) => sound([notes(tune, 0.1, (hz) => triangle([hz], 0.3, 0.19))]));

const SOUNDS = {
  held: sound([clang(330, 0.2, 0.12), after(0.07, sine([220, 110], 0.14, 0.35))]),
  timedOut: sound([square([147], 0.45, 0.11, { hold: 0.35, filter: lowpass([900]) })]),
  won: sound([notes('C6 E6 A6', 0.06, (hz) => glass(hz, 0.5, 0.12))], { gap: 0.3 }),
  lost: sound([notes('E4 Eb4 D4', 0.13, (hz) => brass(hz, 0.25, 0.12))], { gap: 0.5 }),
  suddenDeath: sound(
    [clang(110, 1.4, 0.2), saw([55, 52], 1.2, 0.12, { hold: 0.5, filter: lowpass([500]) })],
    {
      duck: 1,
    },
  ),
};

export const MATCH_CUES = {
  countdown: sound([blip(880, 0.09, 0.12)]),
  haunt: MADNESS.whisper,
  talk: sound([notes('E5 G5 D5 E5', 0.05, (hz) => triangle([hz, hz * 1.1], 0.06, 0.13))], {
    gap: 0.4,
    stray: 3,
  }),
};

/** A computer's is quieter and an octave down, so that a person hears when to look up. */
export function callOf({ seat, tank }: EventOf<'turnStarted'>, { match, battle }: RunView): Play | undefined {
  const { badge = -1, computer } = match?.seats[seat] ?? {};
  const call = CALLS[badge];
  return call && { sound: call, x: battle?.tanks[tank]?.x, ...(computer && { gain: 0.5, semitones: -12 }) };
}

export const MATCH_SCORING = {
  shotHeld: () => ({ sound: SOUNDS.held }),
  turnTimedOut: () => ({ sound: SOUNDS.timedOut }),
  scored: ({ amount }) => ({ sound: amount < 0 ? SOUNDS.lost : SOUNDS.won, delay: 0.3 }),
  suddenDeath: () => ({ sound: SOUNDS.suddenDeath }),
  roundScored: () => ({ sound: RUN.roundWon }),
} satisfies { [Type in GameEvent['type']]?: (event: EventOf<Type>) => Play };
