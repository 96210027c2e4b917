// Whole runs from any start, played by a bot with commands of no sense thrown in, legal or not.
import { TINTS } from '@shared/content/cracks';
import { CHALLENGE_IDS } from '@shared/content/challenges';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { ITEM_IDS } from '@shared/content/items';
import { POWER_IDS } from '@shared/content/powers';
import { WEAPON_IDS } from '@shared/content/weapons';
import fc from 'fast-check';
import { applyCommand, isWaiting, tick, viewOf } from '..';
import { createBot } from '../../bots';
import { chance, createStream, pick, randomBetween, randomInt } from '../random';
import { shop } from './scenes';

const WARES = [...WEAPON_IDS, ...ITEM_IDS];
const STRAY_COMMANDS_PER_TICK = 0.01;

export const anyRun = fc.record({
  seed: fc.nat().map(String),
  commander: fc.constantFrom(...COMMANDER_IDS),
  challenge: fc.option(fc.constantFrom(...CHALLENGE_IDS), { freq: 2 }),
  round: fc.constantFrom(1, 2, 4, 6, 9, 10, 14),
  madness: fc.constantFrom(1, 1, 4, 8, 15),
  /** The share of the player's decisions left to the monkey. */
  folly: fc.constantFrom(0, 0.8, 1),
});

function anyCommand(stream) {
  const aim = { angle: randomBetween(stream, 0, 180), power: randomBetween(stream, 0, 100) };
  const edgy = { angle: pick(stream, [0, 45, 90, 180]), power: pick(stream, [0, 0.1, 70, 100]) };
  const weapon = pick(stream, WEAPON_IDS);
  return pick(stream, [
    { type: 'buy', ware: pick(stream, WARES) },
    { type: 'undoBuy', ware: pick(stream, WARES) },
    { type: 'startRound' },
    { type: 'roll', black: randomInt(stream, 0, 3) },
    { type: 'reroll', die: randomInt(stream, 0, 7) },
    // Often enough to run out of Nerve.
    ...Array(3).fill({ type: 'reroll', die: 0 }),
    { type: 'drive', direction: pick(stream, [-1, 1]) },
    { type: 'useItem', item: pick(stream, ITEM_IDS) },
    { type: 'crackDown' },
    { type: 'fire', weapon, ...aim },
    { type: 'fire', weapon, ...edgy },
    { type: 'fire', weapon, ...aim, tint: pick(stream, TINTS) },
    { type: 'acceptRoll' },
    { type: 'levelUp', power: pick(stream, POWER_IDS) },
    { type: 'continue' },
  ]);
}

/** With one of everything, so that the monkey's commands often work. */
export const startOf = ({ folly: _, ...options }) =>
  shop({ ...options, stock: Object.fromEntries(WARES.map((ware) => [ware, 1])), powers: { 'crack-down': 1 } })
    .state;

/** Null stands for a tick. */
export const take = (state, step) => (step ? applyCommand(state, step) : { ok: true, events: tick(state) });

/** Yields each step of a run just before it is to be taken. The caller takes it. */
export function* stepsOf(state, { seed, folly }) {
  const stream = createStream('monkey', seed);
  const bot = createBot('regular', seed);
  while (state.phase.kind !== 'gameOver') {
    const isThinking = ['roll', 'aim'].includes(state.phase.kind);
    if (!isWaiting(state) && !(isThinking && chance(stream, 0.1)))
      yield chance(stream, STRAY_COMMANDS_PER_TICK) ? anyCommand(stream) : null;
    else yield chance(stream, folly) ? anyCommand(stream) : bot.decide(viewOf(state));
  }
}
