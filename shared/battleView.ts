// The battlefield's part of the view: the ground, its cracks, and all that stands or flies on it.
import type { Aim } from './ballistics';
import type { Condition } from './content/conditions';
import type { Tint } from './content/cracks';
import type { FormId } from './content/descent/forms';
import type { ModId } from './content/descent/mods';
import type { RelicId } from './content/descent/relics';
import type { Frame, Walls } from './content/field';
import type { FieldObject } from './content/objects';
import type { EnemyId } from './content/rounds';
import type { HazardId, WeaponId } from './content/weapons';
import type { Weather } from './content/weather';
import type { AimView, BossView, FoeView } from './foeView';
import type { Point } from './math';

export interface BattleView {
  terrain: TerrainView;
  /** By cell id. */
  cracks: Record<string, CrackCellView>;
  wholeCracks: WholeCrack[];
  /** A tank's id is its index. Wrecks stay in the list. */
  tanks: TankView[];
  shells: ShellView[];
  objects: readonly FieldObject[];
  weather: Weather | null;
  wind: number;
  /** Where it is not the usual. */
  gravity?: number;
  walls: Walls;
  /** From 0 to 1; at 1 the ground is in overload. */
  pressure: number;
  crackCount: number;
  crackLimit: number;
  /** This shell's tint, then the next two. */
  tints: Tint[];
  /** How far the player may still drive. */
  fuel: number;
  sealRewardsLeft: number;
  /** How many turns the player has begun this round. */
  turn: number;
  boss?: BossView;
  /** What wins it, besides destroying every enemy. */
  aim?: AimView;
}

export interface TerrainView {
  /** For each x, the y at which the ground that stands on bedrock begins. */
  surface: number[];
  /** Dirt hanging above the surface, by x, top first. Empty once a shot has settled. */
  slabs: Record<number, Slab[]>;
  /** A slab is now `min(fallen, slab.drop)` below its `top`. */
  fallen: number;
}

export interface Slab {
  top: number;
  bottom: number;
  /** How far it falls before it lands. */
  drop: number;
}

export interface WholeCrack {
  /** One of its cells. */
  cellId: string;
  color: Tint;
  size: number;
  /** Sealing it now would heal the player and give Nerve. */
  pays: boolean;
}

/** `x` and `y` are grid coordinates: see `cellCentre`. */
export interface CrackCellView extends Point {
  id: string;
  color: Tint;
  /** Unless `isRoot`, the first is the cell that it grew from; the rest are merges. A burning cell's may be gone. */
  parentIds: string[];
  isRoot: boolean;
  /** Its crack is within whispering reach of the player. */
  whispering: boolean;
  /** Its crack has ruptured, and the burst is on its way here. */
  burning: boolean;
}

export interface Ranging {
  /** The foe nearest to where it ended. */
  target: number;
  aim: Aim;
  /** As x, y pairs. */
  trail: number[];
  at: Point;
  /** How far past the target it fell, or below 0 how far short. Null for a hit. */
  miss: number | null;
}

/** `blocked` is a share of all damage, and `ruptureBlocked` a share of what ruptures still do. Below 0, it is hurt more. */
export interface Armour {
  blocked: number;
  ruptureBlocked: number;
  hasParachute: boolean;
  /** A share of what blasts still do, unless they go off below its underside. */
  topBlocked?: number;
  hasNoRuptureCap?: boolean;
  /** For each unit that it falls. */
  dropDamage?: number;
  /** Those that have a part in `blocked`. */
  relics?: readonly RelicId[];
}

export interface TankView extends Point {
  seat: number;
  team: number;
  /** Its seat is out once it has no vital tank left. */
  vital: boolean;
  controller: 'player' | 'ai';
  /** What kind of enemy it is; null for a tank that takes commands. */
  enemy: EnemyId | null;
  /** How many black dice its hit rolls at a player. */
  dreadDice: number;
  armour: Armour;
  conditions: readonly Condition[];
  /** Its last shot at each foe. */
  ranging: readonly Ranging[];
  health: number;
  maxHealth: number;
  shield: number;
  /** Of its last shot, or the enemy's next once chosen. */
  aim: Aim;
  parachuting: boolean;
  /** The path of its last shot, as x, y pairs. A jump of over half the field is a wrap. */
  trail: number[];
  /** The enemy's next shot. A nuclear one has a `ring`, which does not follow the player. */
  intent: { weapon: WeaponId; ring: (Point & { radius: number }) | null } | null;
  /** What it is drawn as, and its hull, unless it is an ordinary tank. */
  form?: FormId;
  frame?: Frame;
  foe?: FoeView;
}

export interface ShellView extends Point {
  id: number;
  weapon: WeaponId;
  /** A hazard stands in place of the weapon. */
  hazard: HazardId | null;
  owner: number;
  /** Null for the enemy's shells, and for tracers. */
  tint: Tint | null;
  motion: 'flying' | 'rolling' | 'digging' | 'flowing';
  /** 0 for the shell that was fired; more for warheads, bomblets, hops and flames. */
  generation: number;
  mods?: readonly ModId[];
}
