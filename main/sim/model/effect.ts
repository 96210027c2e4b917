// The one way to bend the rules: powers, challenges and Training's rigging are all effects.
// Nothing hooks inside a shot. Effects fold into its charge and armour as it is fired, so prediction stays exact.
import type { Aim } from '@shared/ballistics';
import type { WareId } from '@shared/commands';
import type { ModId } from '@shared/content/descent/mods';
import type { RelicId } from '@shared/content/descent/relics';
import type { Die, DieKind } from '@shared/content/madness';
import type { PowerId } from '@shared/content/powers';
import type { WeaponId } from '@shared/content/weapons';
import type { Spoils } from '@shared/descentView';
import type { EventOf, ShotReport } from '@shared/events';
import type { Armour, Charge, RoundBrief } from '@shared/view';
import type { Shot } from '../artillery/shot';
import type { Symbols } from '../madness/dice';
import type { Offer, Scene } from './descent';
import type { Actor, Ruled, Run } from './play';
import type { Ruleset } from './ruleset';
import type { Owned } from './seat';
import type { RunState } from './state';

export interface RollWorth extends Symbols {
  /** Tentacles that cost no madness, whether or not they have been made successes. */
  turned: number;
  /** Added to the shot's force, as a share of the weapon's own damage. */
  bonus: number;
  /** Multiplies that force, once all that adds to it is in. */
  scale?: number;
}

/** A shot that is about to be paid for and fired. `shown` is what its dice show, before effects. */
export interface Aimed {
  weapon: WeaponId;
  aim: Aim;
  shown: Symbols;
  worth: RollWorth;
  charge: Charge;
}

/** What the core asks before it acts. Each effect may change the answer. */
export interface Queries {
  rollsDice: boolean;
  /** Anything at all can move its marker up. */
  maddens: boolean;
  /** It has the weapons that never run out. */
  freeWeapons: boolean;
  fewestBlackDice: number;
  mostBlackDice: number;
  /** How many of each kind a roll has. */
  hand: Record<DieKind, number>;
  /** How many an enemy's hit rolls at the seat. */
  dreadDice: number;
  /** These two are as they land: its own, and an enemy's at it. */
  dice: Die[];
  dread: Die[];
  roll: RollWorth;
  charge: Charge;
  armour: Armour;
  /** What Nerve is topped up to as a round starts. */
  nerve: number;
  /** That a new tint is the lowest crack's. */
  matchChance: number;
  /** How much of the flight the aiming arc shows. */
  arcTicks: number;
  wares: readonly WareId[];
  /** What a level-up offers. */
  powers: PowerId[];
  /** A swirl that is reached gives a level-up. */
  levelsUp: boolean;
  /** The clock also runs while the seat rolls and aims. */
  clockRuns: boolean;

  // These are of a Descent.
  mods: { weapon: WeaponId; mods: readonly ModId[] };
  /** Of each weapon in the rack, in each fight. */
  shots: number;
  offers: { scene: Scene['kind']; offers: readonly Offer[] };
  spoils: Spoils;
  /** How many prizes a reward has to choose from. */
  prizeCount: number;

  // These are of the whole field, so every seat's effects have a say.
  setting: Pick<RoundBrief, 'walls' | 'weather' | 'scenery'>;
  /** What a crate may be drawn from. */
  crateWares: readonly WareId[];
  /** Full pressure brings overload. */
  overloads: boolean;
  startingPressure: number;
  spreadOffset: number;
  rootsDeep: boolean;
  windShifts: boolean;
  /** The wind always blows at one end of the round's range. */
  gale: boolean;
}

/** What the core tells a seat's effects. Only the core raises one, so reactions cannot loop. */
export interface Moments {
  roundStarted: null;
  turnStarted: null;
  /** One of its own dice, as it has landed. */
  rerolled: Die;
  aimed: Aimed;
  fired: RollWorth;
  maddened: EventOf<'madnessChanged'>;
  /** Any shot has hurt its tank. `relics` had a part in the armour that it met. */
  struck: { taken: number; byFoe: boolean; relics: readonly RelicId[] };
  /** The sizes of the cracks that one action sealed. */
  sealed: readonly number[];
  hit: ShotReport;
  /** These two come together, and the first has the whole shot. */
  landed: { shot: Shot; report: ShotReport };
  shotResolved: ShotReport;
  /** A new crack has started by itself. */
  rooted: null;
}

/** What a Descent tells them between fights. */
interface RoadMoments {
  relicGained: RelicId;
  chose: Offer;
  /** They have still to be given, and may be added to. */
  won: Spoils;
}

type Modifiers = {
  [Query in keyof Queries]?: (
    value: Queries[Query],
    own: Readonly<Owned>,
    rules: Ruleset,
    state: RunState,
    seat: number | null,
  ) => Queries[Query];
};
type Reactions = { [Moment in keyof Moments]?: (actor: Actor, moment: Moments[Moment], own: Owned) => void };
type RoadReactions = {
  [Moment in keyof RoadMoments]?: (
    run: Run & { seat: number },
    moment: RoadMoments[Moment],
    own: Owned,
  ) => void;
};

export interface Effect {
  /** Pure: the view and the bots ask too. */
  modify?: Modifiers;
  on?: Reactions;
  onRoad?: RoadReactions;
  /** What it does on the seat's command, once a round. Returns the sizes of any cracks that this sealed. */
  act?: (actor: Actor, own: Owned) => number[];
}

const NONE: readonly Owned[] = [];

const ownedBy = ({ state }: Ruled, seat: number): readonly Owned[] => state.seats[seat]?.effects ?? NONE;

function modified<Query extends keyof Queries>(
  { rules, state }: Ruled,
  seat: number | null,
  effects: readonly Owned[],
  query: Query,
  plain: Queries[Query],
): Queries[Query] {
  let value = plain;
  for (const own of effects) {
    const modify: Modifiers[Query] = rules.effects[own.id]?.modify?.[query];
    if (modify) value = modify(value, own, rules, state, seat);
  }
  return value;
}

/** A seat's own effects come first, then the run's. With no seat, everyone's have a say. */
export function ask<Query extends keyof Queries>(
  run: Ruled,
  seat: number | null,
  query: Query,
  plain: Queries[Query],
): Queries[Query] {
  let value = plain;
  if (seat !== null) value = modified(run, seat, ownedBy(run, seat), query, value);
  else run.state.seats.forEach(({ effects }, owner) => (value = modified(run, owner, effects, query, value)));
  return modified(run, seat, run.state.effects, query, value);
}

export function raise<Moment extends keyof Moments>(
  actor: Actor,
  name: Moment,
  moment: Moments[Moment],
): void {
  for (const own of [...ownedBy(actor, actor.seat), ...actor.state.effects]) {
    const react: Reactions[Moment] = actor.rules.effects[own.id]?.on?.[name];
    react?.(actor, moment, own);
  }
}

export function raiseOnRoad<Moment extends keyof RoadMoments>(
  run: Run,
  seat: number,
  name: Moment,
  moment: RoadMoments[Moment],
): void {
  for (const own of ownedBy(run, seat)) {
    const react: RoadReactions[Moment] = run.rules.effects[own.id]?.onRoad?.[name];
    react?.({ ...run, seat }, moment, own);
  }
}

export const findOwned = (owner: { effects: Owned[] }, id: string): Owned | undefined =>
  owner.effects.find((own) => own.id === id);

export const levelOf = (owner: { effects: Owned[] }, id: string): number => findOwned(owner, id)?.level ?? 0;

/** Gives the effect to a seat or a run, or raises it by `levels`. */
export function grant(rules: Ruleset, owner: { effects: Owned[] }, id: string, levels = 1): Owned {
  const own = findOwned(owner, id) ?? { id, level: 0, spent: 0, stored: 0 };
  if (!owner.effects.includes(own)) {
    const order = Object.keys(rules.effects);
    owner.effects.push(own);
    owner.effects.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  }
  own.level += levels;
  return own;
}
