// All that a player may know of a run. Every verdict is worked out here, so the renderer decides no rule.
import type { Ballistics } from './ballistics';
import type { BattleView } from './battleView';
import type { WareId } from './commands';
import type { Tint } from './content/cracks';
import type { ModId } from './content/descent/mods';
import type { Landscape, WallMode } from './content/field';
import type { ItemId } from './content/items';
import type { Die } from './content/madness';
import type { Scenery } from './content/objects';
import type { PowerId, PowerLevels } from './content/powers';
import type { TierId } from './content/rounds';
import type { Tuning } from './content/tuning';
import type { Weapon, WeaponId } from './content/weapons';
import type { WeatherId } from './content/weather';
import type { DescentView } from './descentView';
import type { MatchView } from './matchView';
import type { Point } from './math';
import type { RoundSummary, RunResult, RunSetup, RunStats } from './run';

export type * from './battleView';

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
