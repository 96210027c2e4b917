import type { Prize } from '@shared/content/descent/boons';
import { maxBy } from '@shared/math';
import { rulesetOf } from '../../sim';
import { createStream, foldSeed } from '../../sim/random';
import type { Bot } from '../bot';
import { Hand } from '../player/hand';
import { PERSONAS, type BotName } from '../player/personas';
import { decideScene, likingFor } from './choices';
import { chooseDice, chooseRethrow } from './dice';
import { takeTurn } from './fighting';

/** It aims as it does in Survival. With `shuns`, it takes no prize of that kind. */
export function createDescentBot(name: BotName, seed: string, shuns: Prize['kind'] | null = null): Bot {
  const persona = PERSONAS[name];
  const stream = createStream('bot', foldSeed(seed));
  const hand = new Hand(stream);
  return {
    decide(view) {
      const { phase, descent, player, setup } = view;
      if (!descent) throw new Error('This run is no Descent.');
      const rules = rulesetOf(setup.rules);
      const wayfarer = { persona, skill: persona.skill, rules, view, descent, shuns };
      if (descent.scene) return decideScene(wayfarer, descent.scene, stream);
      switch (phase.kind) {
        case 'roll':
          return { type: 'roll', black: chooseDice(wayfarer, phase, stream) };
        case 'aim': {
          const die = chooseRethrow(wayfarer, phase.roll, player.weapons[0]?.forecast?.fatal === true);
          return die === null ? takeTurn(wayfarer, phase, hand) : { type: 'reroll', die };
        }
        case 'enemyRoll': {
          const die = chooseRethrow(wayfarer, phase.roll, phase.forecast.fatal);
          return die === null ? { type: 'acceptRoll' } : { type: 'reroll', die };
        }
        case 'levelUp':
          return {
            type: 'levelUp',
            power: maxBy(phase.choices, (power) => likingFor(wayfarer, power)) ?? 'gunnery',
          };
        default:
          throw new Error(`There is nothing to decide in the ${phase.kind} phase.`);
      }
    },
  };
}
