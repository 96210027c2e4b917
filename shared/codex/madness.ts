import { NERVE, SUCCESS, SWIRLS, TRACK } from '../content/madness';
import { MAX_POWER_LEVEL } from '../content/powers';
import { listOf, t } from '../messages';
import { rule, type Article } from './article';

const slots = (swirls: typeof SWIRLS): string =>
  listOf(swirls.map(({ slot }) => t('figures.number', { value: slot })));

export const MADNESS_ARTICLES = {
  dice: {
    emblem: 'steady-nerve',
    rules: () => [
      rule('dice.success', SUCCESS),
      rule('dice.tentacle'),
      rule('dice.elderSign'),
      rule('dice.greenDice'),
      rule('dice.nerve', NERVE),
    ],
  },
  madness: {
    emblem: 'occultist',
    rules: () => [
      rule('madness.theTrack', TRACK),
      rule('madness.swirls', { slots: slots(SWIRLS) }),
      rule('madness.levelUps', {
        level: MAX_POWER_LEVEL,
        slots: slots(SWIRLS.filter(({ greenDie }) => greenDie)),
      }),
      rule('madness.healing'),
    ],
  },
} satisfies Record<string, Article>;
