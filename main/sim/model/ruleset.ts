// The rules as a value: all that one ruleset may do differently from another.
import type { WareId } from '@shared/commands';
import type { ChallengeId } from '@shared/content/challenges';
import type { CommanderId } from '@shared/content/commanders';
import type { EventId } from '@shared/content/descent/events';
import type { ModId } from '@shared/content/descent/mods';
import type { RelicId } from '@shared/content/descent/relics';
import type { Landscape, WallMode } from '@shared/content/field';
import type { Item, ItemId } from '@shared/content/items';
import type { PowerId } from '@shared/content/powers';
import type { Enemy, EnemyId, RoundRules } from '@shared/content/rounds';
import type { WeaponId } from '@shared/content/weapons';
import type { ModeId } from '@shared/content/modes';
import type { RoundBrief } from '@shared/view';
import type { Physics } from '../artillery/battlefield';
import type { Stream } from '../random';
import type { Terrain } from '../terrain/terrain';
import type { Effect } from './effect';
import type { Mode } from './mode';

/** What is drawn from or offered. Each is listed, so that a new row in a table changes no older ruleset's seeds. */
export interface Pools {
  landscapes: readonly Landscape[];
  walls: readonly WallMode[];
  /** In the order of the shelves. */
  wares: readonly WareId[];
  /** What any commander may take at a level-up, beside their own special. */
  powers: readonly PowerId[];
  challenges: readonly ChallengeId[];
  relics: readonly RelicId[];
  mods: readonly ModId[];
  events: readonly EventId[];
}

export interface Ruleset extends Physics {
  id: number;
  items: Record<ItemId, Item>;
  enemies: Record<EnemyId, Enemy>;
  commanders: Record<CommanderId, { special: PowerId }>;
  /** They apply in this order. */
  effects: Record<string, Effect>;
  modes: Record<ModeId, Mode>;
  /** The free weapon that everyone has. */
  sidearm: WeaponId;
  rounds: (round: number) => RoundRules;
  /** A duel's ground, and the x at which the player and the enemy start. */
  layOut: (rules: Ruleset, round: RoundBrief, stream: Stream) => { terrain: Terrain; starts: number[] };
  pools: Pools;
}

/** For an id that came from outside. */
export const isIn = <Table extends object>(table: Table, id: string): id is keyof Table & string =>
  Object.hasOwn(table, id);

export const weaponsOnSale = ({ pools, weapons }: Ruleset): WeaponId[] =>
  pools.wares.filter((ware) => isIn(weapons, ware));

export const itemsOnSale = ({ pools, items }: Ruleset): ItemId[] =>
  pools.wares.filter((ware) => isIn(items, ware));
