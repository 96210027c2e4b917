// One line for the first time that each thing happens in a real run.
import { percent } from './codex/article';
import { SEAL } from './cracks';
import { FALL } from './field';
import { SUCCESS, TRACK } from './madness';

/** `{action}` in a line stands for that action's key or button. */
export const HINTS = {
  roll: `More dice, more force. Each success adds ${percent(SUCCESS.damage)} damage; each tentacle, 1 madness.`,
  aim: 'The arc shows only the start of the flight. If you miss, correct from your trail and the gold notches.',
  tentacle: 'A tentacle costs 1 madness when you fire. {reroll} spends Nerve to reroll it.',
  elder: 'An elder sign lets you choose this shell’s tint with {tint}.',
  tint: 'Your shell seals cracks of its own tint, and ruptures any other that it touches.',
  whisper:
    'A crack is whispering. Seal it or drive away with {driveLeft} {driveRight}, or it costs 1 madness.',
  seal: `Sealed! A round’s first ${SEAL.rewardsPerRound} large seals heal madness and give Nerve.`,
  rupture: 'A rupture hurts any tank near the crack. Set one off beneath the enemy.',
  pressure: 'Pressure is rising, and cracks spread faster with it. At 100% the ground overloads.',
  overload: 'Overload: each turn now costs 1 madness and ruptures the largest crack. Finish it!',
  dread: 'The enemy’s hit rolls dice at you. Only tentacles count, and Nerve can reroll them.',
  greenDie: 'Green dice always roll and have no tentacles. {roll0} rolls them alone.',
  nuke: 'The enemy has aimed a nuke at that ring. Leave it, raise a shield, or kill first.',
  walls: 'The edges are live this round: a shell that reaches one comes back into play.',
  fall: `A drop of more than ${FALL.safeDrop} hurts. Dig under the enemy, and buy yourself a Parachute.`,
  weapons: 'You have more than one weapon. Change with {previousWeapon} {nextWeapon}.',
  items: 'After rolling you may use one item a turn: {items}.',
  crackDown: 'Crack Down is ready once a round: {crackDown}.',
  brink: `Slot ${TRACK.deathSlot} is death. Roll fewer black dice, and seal cracks to heal.`,
};
export type HintId = keyof typeof HINTS;
