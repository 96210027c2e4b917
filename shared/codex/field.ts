import { CHALLENGE_IDS } from '../content/challenges';
import { CONDITIONS } from '../content/conditions';
import { LANDSCAPES, STARTS, WALL_MODES } from '../content/field';
import { OBJECT_RADIUS } from '../content/objects';
import { HAZARDS } from '../content/weapons';
import { METEORS, TIDE } from '../content/weather';
import { t } from '../messages';
import { rule, type Article } from './article';

type Described =
  | `landscapes.${(typeof LANDSCAPES)[number]}`
  | `walls.${(typeof WALL_MODES)[number]}`
  | `objects.${keyof typeof OBJECT_RADIUS}`
  | `conditions.${(typeof CONDITIONS)[number]}`
  | `challenges.${(typeof CHALLENGE_IDS)[number]}`;

/** A thing, in the words that the rest of the game has for it. */
const entry = (id: Described) => ({ term: t(`${id}.name`), text: t(`${id}.description`) });

export const FIELD_ARTICLES = {
  starts: {
    emblem: 'rangefinder',
    rules: () => [
      rule('starts.place', STARTS.later),
      rule('starts.cover'),
      rule('starts.first', STARTS.first),
      rule('starts.fair'),
    ],
  },
  landscapes: { emblem: 'landslide', rules: () => LANDSCAPES.map((id) => entry(`landscapes.${id}`)) },
  walls: { emblem: 'deflector', rules: () => WALL_MODES.map((id) => entry(`walls.${id}`)) },
  objects: {
    emblem: 'barrel',
    rules: () => [
      rule('objects.barrel', { damage: HAZARDS.barrel.damage, radius: HAZARDS.barrel.radius }),
      entry('objects.crate'),
      entry('objects.crystal'),
      entry('objects.portal'),
      entry('objects.mine'),
      rule('objects.well', { reach: OBJECT_RADIUS.well }),
    ],
  },
  weather: {
    emblem: 'meteor',
    rules: () => [
      rule('weather.forecast'),
      rule('weather.meteors', { ...METEORS, damage: HAZARDS.meteor.damage, radius: HAZARDS.meteor.radius }),
      rule('weather.tide', TIDE),
    ],
  },
  conditions: {
    emblem: 'jammer',
    rules: () => [...CONDITIONS.map((id) => entry(`conditions.${id}`)), rule('conditions.ending')],
  },
  challenges: { emblem: 'portal', rules: () => CHALLENGE_IDS.map((id) => entry(`challenges.${id}`)) },
} satisfies Record<string, Article>;
