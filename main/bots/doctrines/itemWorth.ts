// What each kind of item would save or gain. In the shop, each figure of the need is an expectation.
import type { Item } from '@shared/content/items';
import { clamp, distance } from '@shared/math';
import type { PhaseViewOf } from '@shared/view';
import { errorAfter } from '../player/hand';
import { isWhisperDue, type Outlook, type Picture } from '../player/outlook';
import { madnessCost } from '../player/worth';
import { rupturePromise } from './sideWorth';
import { dreadOf, HULL, threatOf } from './stakes';

/** All in points of damage dealt, but for the first three. */
export interface Need {
  /** The enemy's shots that are still to come. */
  turns: number;
  /** The hull that those will take, and that is already gone. */
  incoming: number;
  missing: number;
  /** Of a point of hull. It refills each round, so it is worth little until it may run out. */
  hull: number;
  slot: number;
  /** The enemy's next shot. */
  blow: number;
  nuke: number;
  whisper: number;
  /** What the cracks under the tank may do, and what those under the enemy may. */
  undermined: number;
  undermining: number;
  /** What this shot loses to its tint, to the wind, to all its error, and to its worst die. */
  wrongTint: number;
  wind: number;
  guesswork: number;
  dud: number;
}

/** The share of the enemy's damage that comes by falls. */
const FALLS = 0.2;
/** An error of this share of the power costs a shot half its damage. */
const HALVING_ERROR = 0.035;
/** After a move, both sides must find the range again. */
const LOST_RANGE = 10;
const TYPICAL_SHOT = 55;

const escape = ({ nuke, whisper, undermined }: Need): number => nuke + whisper + undermined - LOST_RANGE;

const WORTH: Record<Item['does'], (need: Need, amount: number) => number> = {
  shield: ({ incoming, hull }, amount) => Math.min(amount, incoming) * hull,
  repair: ({ missing, hull }, amount) => (missing < amount ? missing / 2 : amount) * hull,
  parachute: ({ incoming, hull }) => 0.6 * FALLS * incoming * hull,
  anchored: ({ incoming, hull }) => FALLS * incoming * hull,
  deflecting: ({ blow }) => blow,
  // It also stops a shell that would have missed narrowly, and a nuke that is aimed beside the tank.
  defended: ({ blow, nuke }) => 1.1 * blow + nuke,
  decoy: ({ blow, turns }) => blow * Math.min(turns, 1.3),
  fuel: ({ nuke }) => nuke / 2,
  teleport: escape,
  jump: (need) => 0.7 * escape(need),
  swap: (need) => escape(need) + need.undermined - need.undermining,
  warded: ({ whisper }) => whisper,
  sedate: ({ slot }, amount) => amount * slot,
  tint: ({ wrongTint }) => wrongTint,
  still: ({ wind }) => wind,
  range: ({ guesswork }) => guesswork,
  load: ({ dud }) => dud,
};

export const itemWorth = (
  { persona }: Pick<Picture, 'persona'>,
  need: Need,
  { does, amount }: Item,
): number => (persona.items === 'all' || persona.items.includes(does) ? WORTH[does](need, amount) : 0);

function exposure(picture: Picture) {
  const { view, me, foe } = picture;
  const turns = Math.max(0.3, foe.health / TYPICAL_SHOT - 0.3);
  const incoming = turns * threatOf(picture);
  const hull = HULL * clamp((1.4 * incoming) / (me.health + me.shield), 0.1, 1.4);
  const slot = madnessCost(view);
  return {
    turns,
    incoming,
    hull,
    slot,
    blow: Math.min(1, turns) * (threatOf(picture) * hull + dreadOf(picture) * slot),
  };
}

function aimLosses(picture: Picture, shots: number, wind: number): Pick<Need, 'wind' | 'guesswork'> {
  const lossAt = (error: number): number => (TYPICAL_SHOT * error) / (error + HALVING_ERROR);
  const loss = lossAt(errorAfter(picture, shots, wind));
  return {
    // The air stays calm for a few shots.
    wind: 2 * (loss - lossAt(errorAfter(picture, shots, 0))),
    guesswork: loss - lossAt(errorAfter(picture, picture.view.player.arcTicks, 0)),
  };
}

export function needNow(outlook: Outlook, { roll }: PhaseViewOf<'aim'>, shotsSoFar: number): Need {
  const { rules, view, battle, field, me, foe } = outlook;
  const { charge } = view.player;
  const exposed = exposure(outlook);
  const { turns, hull, slot } = exposed;
  const { intent } = foe;
  const isRinged = !!intent?.ring && distance(intent.ring, me) < intent.ring.radius;
  const ownTint = field.crackCells.filter(({ color }) => color === battle.tints[0]);
  const plain = { ...charge, ruptureForce: 1, mostRuptureDamage: view.tuning.rupture.mostDamage };
  return {
    ...exposed,
    ...aimLosses(outlook, shotsSoFar, field.wind),
    missing: me.maxHealth - me.health,
    nuke: isRinged ? (rules.weapons[intent.weapon].enemyDamage ?? 0) * HULL : 0,
    whisper: isWhisperDue(outlook) ? slot * (1 + turns / 2) : 0,
    undermined: rupturePromise(outlook, field.crackCells, me, plain) * hull * Math.min(1, turns / 2),
    undermining: rupturePromise(outlook, field.crackCells, foe, charge) / 2,
    wrongTint: rupturePromise(outlook, ownTint, foe, charge) / 2,
    dud: (TYPICAL_SHOT * view.tuning.success.damage) / roll.force + (roll.tentacles > 0 ? slot : 0),
  };
}

/** How often a round brings each occasion. */
const CHANCE = { nuke: 0.35, whisper: 0.4, undermined: 0.4, wrongTint: 0.25, tentacle: 0.6 };

export function needAhead(picture: Picture): Need {
  const { rules, view, field } = picture;
  const exposed = exposure(picture);
  const { turns, incoming, hull, slot } = exposed;
  const nuke = Math.max(...view.round.enemyWeapons.map((id) => rules.weapons[id].enemyDamage ?? 0));
  const rupture = picture.persona.crackSense === 'none' ? 0 : view.tuning.rupture.mostDamage;
  return {
    ...exposed,
    ...aimLosses(picture, 0, field.wind),
    missing: 0.7 * incoming,
    nuke: CHANCE.nuke * nuke * hull * 0.5,
    whisper: rupture && CHANCE.whisper * slot * (1 + turns / 2),
    undermined: CHANCE.undermined * rupture * hull * 0.6,
    undermining: rupture / 4,
    wrongTint: CHANCE.wrongTint * rupture,
    dud: (TYPICAL_SHOT * view.tuning.success.damage) / 2 + CHANCE.tentacle * slot,
  };
}
