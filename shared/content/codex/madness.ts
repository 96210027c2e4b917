import { NERVE, SUCCESS, SWIRLS, TRACK } from '../madness';
import { MAX_POWER_LEVEL } from '../powers';
import { list, percent, type Article } from './article';

const slots = (swirls: typeof SWIRLS): string => list(swirls.map(({ slot }) => slot));

export const MADNESS_ARTICLES = {
  dice: {
    title: 'Dice and Nerve',
    emblem: 'steady-nerve',
    rules: {
      Success: `Each adds ${percent(SUCCESS.damage)} to the shot’s damage, ruptures included, and ${percent(SUCCESS.radius)} to its radius.`,
      Tentacle: 'Each costs 1 madness when you fire.',
      'Elder sign': 'It lets you choose this shell’s tint.',
      'Green dice':
        'They have no tentacles, and always roll. Once you own one, you may roll no black dice at all.',
      Nerve: `A reroll of any die costs ${NERVE.rerollCost}, as often as you can pay. Each round tops you up to ${NERVE.perRound}, and you can hold ${NERVE.cap}.`,
    },
  },
  madness: {
    title: 'Madness',
    emblem: 'occultist',
    rules: {
      'The track': `You start on slot ${TRACK.firstSlot} of ${TRACK.lastSlot}. Slot ${TRACK.deathSlot} is death, and no seal undoes it. A fatal shot asks first, and still flies.`,
      Swirls: `The marker stops at slots ${slots(SWIRLS)}. Once stopped, you gain no more madness that turn, from roll, whisper or overload.`,
      'Level-ups': `Your first visit to a swirl raises one power, to at most level ${MAX_POWER_LEVEL}. Slots ${slots(SWIRLS.filter(({ greenDie }) => greenDie))} also give a green die.`,
      Healing:
        'Seals and the Sedative move the marker back. You keep what a swirl paid; it stops you again, but pays only once.',
    },
  },
} satisfies Record<string, Article>;
