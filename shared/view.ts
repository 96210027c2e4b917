// All that a player may know of a run. Every verdict is worked out here, so the renderer decides no rule.
import type { Aim, Ballistics } from './ballistics';
import type { WareId } from './commands';
import type { Condition } from './content/conditions';
import type { Tint } from './content/cracks';
import type { FormId } from './content/descent/forms';
import type { ModId } from './content/descent/mods';
import type { RelicId } from './content/descent/relics';
import type { Frame, Landscape, WallMode, Walls } from './content/field';
import type { ItemId } from './content/items';
import type { Die } from './content/madness';
import type { FieldObject, Scenery } from './content/objects';
import type { PowerId, PowerLevels } from './content/powers';
import type { EnemyId, TierId } from './content/rounds';
import type { Tuning } from './content/tuning';
import type { HazardId, Weapon, WeaponId } from './content/weapons';
import type { Weather, WeatherId } from './content/weather';
import type { DescentView } from './descentView';
import type { AimView, BossView, FoeView } from './foeView';
import type { MatchView } from './matchView';
import type { Point } from './math';
import type { RoundSummary, RunResult, RunSetup, RunStats } from './run';

export interface RunView {
  tick: number;
  setup: RunSetup;
  /** Of the run's own ruleset. */
  tuning: Tuning;
  phase: PhaseView;
  /** The clock also runs while the player rolls and aims. */
  clockRuns: boolean;
  /** The round being played; in the shop, the one about to be. In Training, the lesson. */
  round: RoundBrief;
  /** The seat that is deciding, or that last decided. */
  player: PlayerView;
  /** Null in the shop. */
  battle: BattleView | null;
  stats: RunStats;
  descent?: DescentView;
  match?: MatchView;
  /** `failures` counts the tries at the last lesson that were lost. */
  training?: { failures: number };
}

export interface RoundBrief {
  number: number;
  tier: TierId;
  enemyHealth: number;
  windRange: number;
  walls: WallMode;
  landscape: Landscape;
  rank: number;
  enemyWeapons: readonly WeaponId[];
  weather: WeatherId | null;
  /** What it starts with: one for each entry, or of portals a pair. */
  scenery: readonly Scenery[];
}

/** The next battle, as seen from the shop. */
export interface Preview {
  /** The ground's y at every `PREVIEW_STRIDE` of x. */
  surface: number[];
  /** In the order of their seats. */
  tanks: (Point & { team: number })[];
  wind: number;
}
export const PREVIEW_STRIDE = 4;

export type PhaseView =
  | {
      kind: 'shop';
      offers: ShopOffer[];
      sidearm: WeaponFigures;
      preview: Preview | null;
      suggestions: Suggestion[];
    }
  | { kind: 'choice'; topic: string; options: { id: string; price: number; refusal: WhyNot }[] }
  /** The round is announced while its first cracks spread. */
  | { kind: 'opening' }
  | { kind: 'roll'; fewestBlack: number; mostBlack: number; lastBlack: number; odds: RollOdds[] }
  | { kind: 'aim'; roll: RollView; canChooseTint: boolean }
  /** The enemy, or a match's computer, is driving and taking aim. A computer has `rolled` once its dice are down. */
  | { kind: 'thinking'; tank: number; rolled?: RollView }
  /** A match's computers are shopping, unseen. */
  | { kind: 'stocking' }
  /** One of the fallen may `plant` a root of this tint, or `pass`. It can take in the ground under each of `sites`. */
  | { kind: 'plant'; tint: Tint; sites: Point[] }
  /** From the muzzle until the last dirt has fallen. `owner` is null for an overload, and for a volley. */
  | { kind: 'shot'; owner: number | null; isVolley?: true }
  /** The enemy's dice show a tentacle, and the player may reroll or accept. */
  | { kind: 'enemyRoll'; roll: RollView; forecast: Forecast }
  | { kind: 'levelUp'; slot: number; greenDie: boolean; choices: PowerId[] }
  /** The time-lapse that ends each exchange. */
  | { kind: 'growth' }
  /** A tank has died, and no screen covers it yet. */
  | { kind: 'finale' }
  | { kind: 'roundComplete'; summary: RoundSummary; next: RoundBrief }
  | { kind: 'gameOver'; result: RunResult };

export type PhaseViewOf<Kind extends PhaseView['kind']> = Extract<PhaseView, { kind: Kind }>;

/** Why an action is not open now, in the player's words; null when it is. */
export type WhyNot = string | null;

export interface ShopOffer {
  ware: WareId;
  /** Of one pack. */
  price: number;
  pack: number;
  /** A weapon's, with powers but no dice. */
  figures: WeaponFigures | null;
  /** An item's one figure. */
  amount: number | null;
  owned: number;
  /** Purchases that can still be undone. */
  bought: number;
  refusal: WhyNot;
}

/** Something for a newcomer to buy, and why, in the player's words. */
export interface Suggestion {
  ware: WareId;
  reason: string;
}

/** What a handful of `black` dice may bring, with the green dice and all powers counted, before any reroll. */
export interface RollOdds {
  black: number;
  /** Those that are rolled with them. */
  green: number;
  /** On average. */
  successes: number;
  /** The chances that it costs any madness, and that it costs the last. */
  risk: number;
  fatalRisk: number;
}

export interface RollView {
  dice: Die[];
  /** These three are after powers, so they may differ from the faces. */
  successes: number;
  tentacles: number;
  elders: number;
  /** What the shot's damage and radius are multiplied by, Gunnery included. */
  force: number;
  radiusScale: number;
  canReroll: boolean;
  /** The die most worth rerolling; null when none could improve. */
  worstDie: number | null;
}

/** Where the madness marker may be left. */
export interface Forecast {
  /** The slot reached at once, by tentacles and curse. */
  certain: number;
  /** The slot reached if the whisper and the overload that are due also land. */
  atWorst: number;
  whisper: boolean;
  overload: boolean;
  /** `certain` is death: firing needs confirmation. */
  fatal: boolean;
  /** `atWorst` is death. */
  mayBeFatal: boolean;
}

/** A weapon as it would be fired now. */
export interface WeaponFigures extends Ballistics, Pick<Weapon, 'use' | 'blasts' | 'curse'> {
  /** Of one blast, at its centre. */
  damage: number;
  radius: number;
  /** How far from where it ends it sets cracks off; 0 if it never does. */
  reach: number;
  /** Which cracks it seals, within `sealReach` of where it ends and straight down from there. */
  seals: 'tint' | 'any' | 'none';
  sealReach: number;
}

/** What dice, effects and the round make of a weapon's own figures. */
export interface Charge {
  tint: Tint | null;
  successes: number;
  elders: number;
  madness: number;
  blastForce: number;
  radiusScale: number;
  ruptureForce: number;
  ruptureReach: number;
  mostRuptureDamage: number;
  sealWidening: number;
  /** What the weapon is fitted with. */
  mods?: readonly ModId[];

  // Only relics set these.
  /** How many times the shot is fired. */
  repeats?: number;
  /** What each bounce or wrap, and each second since it was fired, adds to a blast. */
  perBounce?: { more: number; most: number };
  perSecond?: number;
  sealsAnyTint?: boolean;
  /** How far a bursting cell lights other cracks. */
  ruptureJump?: number;
  /** To foes, for each unit that they fall. */
  dropDamage?: number;
  /** How far the ground sinks under foes that its blast hurts. */
  sink?: number;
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

export interface WeaponSlot {
  weapon: WeaponId;
  /** With its mods. */
  figures: WeaponFigures;
  mods: readonly ModId[];
  /** It may be fired with any tint, whatever the dice show. */
  choosesTint: boolean;
  /** Null when unlimited. */
  ammo: number | null;
  refusal: WhyNot;
  /** Of firing it now. Null outside the player's turn. */
  forecast: Forecast | null;
}

export interface PlayerView {
  seat: number;
  team: number;
  /** The id of its tank in a battle. */
  tank: number;
  money: number;
  madness: number;
  /** How many swirls have paid, counted from the first. */
  swirlsPaid: number;
  /** How many slots away the next level-up is; null once every swirl has paid. */
  nextLevel: { slots: number; greenDie: boolean } | null;
  greenDice: number;
  nerve: number;
  powers: PowerLevels;
  /** Only what is owned, in table order. */
  weapons: WeaponSlot[];
  items: { item: ItemId; count: number; amount: number; refusal: WhyNot }[];
  /** Of one step each way. */
  drive: { left: WhyNot; right: WhyNot };
  /** Of a shot fired now, before it has a tint. */
  charge: Charge;
  /** Null without the power. `pending` new cracks will still start deep. */
  crackDown: { refusal: WhyNot; pending: number } | null;
  /** The weather to come would hurt its tank where it stands. */
  inWeather: boolean;
  /** How many ticks of flight the aiming arc shows. */
  arcTicks: number;
}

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
