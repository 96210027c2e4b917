// What Training says. What it sets up and asks for is in main/sim/training.
import { percent } from './codex/article';
import { SEAL, type Tint } from './cracks';
import { NERVE, SUCCESS, TRACK } from './madness';

export const LESSON_IDS = ['aim', 'dice', 'madness', 'seal', 'rupture'] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** In Training, round 1 is the first lesson, and so on. */
export const lessonOfRound = (round: number): LessonId => LESSON_IDS[round - 1] ?? 'rupture';

/** The tint of the pupil's shells, and of the crack that they are to rupture. */
export const LESSON_TINTS = { shell: 'cyan', other: 'rose' } satisfies Record<string, Tint>;

export interface Step {
  /** `{action}` stands for that action's key or button, and `{cyan}` for that tint's glyph and name. */
  text: string;
  /** The `data-coach` name of the part of the HUD that it is about. */
  part?: string;
}

interface Lesson {
  name: string;
  praise: string;
  takeaways: string[];
}

export const LESSONS: Record<LessonId, Lesson> = {
  aim: {
    name: 'Aim and wind',
    praise: 'On target',
    takeaways: [
      'The wind shifts a little every turn: look before you fire.',
      'Real runs show a shorter arc, so correct from your last trail.',
    ],
  },
  dice: {
    name: 'Dice and rerolls',
    praise: 'Loaded dice',
    takeaways: [
      'More dice mean more force, and more tentacles.',
      `Each round tops your Nerve up to ${NERVE.perRound}. Save it for tentacles.`,
    ],
  },
  madness: {
    name: 'The madness track',
    praise: 'A little mad',
    takeaways: [
      'Madness is the only way to level up. Some swirls also give a green die, which has no tentacles.',
      `Slot ${TRACK.deathSlot} is death. Court madness early, and ration it late.`,
    ],
  },
  seal: {
    name: 'Sealing',
    praise: 'Smooth as glass',
    takeaways: [
      `A round’s first ${SEAL.rewardsPerRound} large seals heal madness and give Nerve.`,
      'A crack beside you whispers madness every turn. Seal it: a shell that seals cannot hurt you.',
    ],
  },
  rupture: {
    name: 'Rupture and growth',
    praise: 'Groundbreaking',
    takeaways: [
      'Ruptures hurt any tank near them, and the enemy sets them off too.',
      'At 100% pressure the ground overloads, and every turn costs madness. Do not dawdle.',
    ],
  },
};

const [SHELL, OTHER] = [`{${LESSON_TINTS.shell}}`, `{${LESSON_TINTS.other}}`];

export const STEPS = {
  angle: {
    text: 'That tank won’t shoot back. Turn your turret with {angleLeft} {angleRight}, or drag on the field.',
    part: 'angle',
  },
  power: { text: 'Good. Now add power with {powerUp}.', part: 'power' },
  wind: {
    text: 'The shell flies on past the crosshair, into the wind. Aim for the gold arrow, and fire with {act}.',
    part: 'wind',
  },
  short: {
    text: 'That fell short of the arrow. Add power with {powerUp}, then fire with {act}.',
    part: 'power',
  },
  long: {
    text: 'That went past the arrow. Ease off with {powerDown}, then fire with {act}.',
    part: 'power',
  },

  dice: { text: 'A real turn starts with dice. Roll three with {roll3}.', part: 'dice' },
  reroll: { text: 'A tentacle would cost madness. Spend 1 Nerve to reroll it with {reroll}.', part: 'nerve' },
  force: {
    text: `Each success adds ${percent(SUCCESS.damage)} damage. You are already on target: fire with {act}.`,
    part: 'dice',
  },

  track: {
    text: 'This is your mind, one step from a red swirl. Roll three dice with {roll3}.',
    part: 'madness',
  },
  swirl: {
    text: 'Keep the tentacles! The marker stops at the swirl, and you level up. Fire with {act}.',
    part: 'madness',
  },
  calm: { text: 'No tentacles, no level-up. Fire with {act} and roll again.', part: 'dice' },

  tint: {
    text: `Every shell carries a tint, and seals the cracks that match it. This one is ${SHELL}. Roll with {act}.`,
    part: 'tints',
  },
  seal: {
    text: `A tint seeps straight down. Ease off with {powerDown} to land above the ${SHELL} crack, then fire with {act}.`,
    part: 'power',
  },

  growth: {
    text: 'Now the cracks are awake. They grow every turn, faster as pressure rises. Roll with {act}.',
    part: 'pressure',
  },
  rupture: {
    text: `The wrong tint sets a crack off. Add power with {powerUp} to hit the ${OTHER} crack, then fire with {act}.`,
    part: 'tints',
  },
} satisfies Record<string, Step>;
