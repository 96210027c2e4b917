// Where tests of relics begin, and how they read what one has done.
import { WEAPONS } from '@shared/content/weapons';
import { expect } from 'vitest';
import { plainCharge } from '../artillery/charge';
import { fire } from '../artillery/resolve';
import { armourOf } from '../model/armour';
import { skirmish } from './descent';
import { TOUGH } from './scenes';

export const MISSILE = WEAPONS.missile.damage;

/** A fight with these relics and a Missile, against an enemy that no one shot kills. */
export const holding = (relics, { enemy, ...options } = {}) =>
  skirmish({ relics: [relics].flat(), enemy: { ...TOUGH, ...enemy }, ...options });

/** As the view has it. Fails unless the relic has announced just as much. */
export function tallyOf(game, id) {
  const { tally } = game.view.descent.relics.find((relic) => relic.id === id);
  const acts = game.seen('relicActed').filter(({ relic, seat }) => relic === id && seat === 0);
  expect(acts.reduce((total, { amount }) => total + amount, 0)).toBe(tally);
  return tally;
}

/** What the view says that the dice on the table multiply the shot by. */
export const forceOf = (game) => Number(game.view.phase.roll.force.toFixed(4));

/** On to the player's next turn, with nothing done by the enemy or the cracks in between. */
export function passTurn(game) {
  if (game.phase === 'roll' || game.phase === 'aim') game.miss();
  game.battle.agenda = [];
  game.state.phase = { kind: 'finale', ticksLeft: 1 };
  return game.runUntil(() => game.phase === 'roll');
}

/** The enemy lands a plain Missile on the player's roof. */
export function shell(game) {
  const { play } = game;
  const aim = game.aimAt(game.tank, { from: game.enemy });
  const firing = {
    owner: 1,
    weapon: 'missile',
    aim,
    charge: plainCharge(play.rules.tuning),
    armour: armourOf(play),
  };
  game.state.phase = { kind: 'shot', shot: fire(play.rules, play.battle, firing, game.events) };
  return game.land();
}
