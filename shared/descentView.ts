// All that a player may know of a Descent, beside what every run shows.
import type { FeatId, GoalId } from './content/descent/aims';
import type { Boon } from './content/descent/boons';
import type { EventId, Trial } from './content/descent/events';
import type { ModId } from './content/descent/mods';
import type { RelicId } from './content/descent/relics';
import type { Fight, MapNode } from './content/descent/route';
import type { ItemId } from './content/items';
import type { Die, DieFace, DieKind } from './content/madness';
import type { WeaponId } from './content/weapons';
import type { RivalView } from './rivalView';
import type { Forecast, WeaponFigures, WhyNot } from './view';

export interface DescentView {
  act: number;
  map: readonly MapNode[];
  /** The nodes of this act that have been entered, in order. */
  path: string[];
  hull: number;
  maxHull: number;
  /** The Basic Shot is first. */
  rack: MountView[];
  /** Mods that are in no socket. */
  spare: ModId[];
  /** In the order in which they were found. `tally` is what each has done, in the unit that its text gives. */
  relics: {
    id: RelicId;
    tally: number;
    /** What it has saved up, or its uses left; null if it has neither. */
    counter: number | null;
  }[];
  /** Those that can be rolled: black first. */
  dice: { kind: DieKind; faces: DieFace[] }[];
  /** The most that each item can do in a fight. */
  itemAmounts: Record<ItemId, number>;
  /** Null in a fight. */
  scene: SceneView | null;
  /** Null between fights. */
  fight: FightView | null;
}

export interface MountView {
  weapon: WeaponId;
  sockets: number;
  mods: ModId[];
  /** In each fight; null when unlimited. */
  shots: number | null;
  /** With its mods, powers and relics, but no dice. */
  figures: WeaponFigures;
  /** Why each mod that does not work on it does not, whether or not it is owned. */
  misfits: Partial<Record<ModId, string>>;
}

export interface FightView extends Omit<Fight, 'goal'> {
  goal: { id: GoalId; pays: number; standing: 'open' | 'met' | 'failed' } | null;
  /** How much hull can still be mended in it. */
  healing: number;
  rival?: RivalView;
}

/** What a fight has paid. */
export interface Spoils {
  pay: number;
  goal: { id: GoalId; pay: number } | null;
  feats: { id: FeatId; pay: number }[];
  repaired: number;
  settled: number;
}

/** The command `choose` takes its id. */
export interface OfferView {
  id: string;
  price: number;
  refusal: WhyNot;
  /** All that taking it does at once. */
  boons: readonly Boon[];
  /** Of the first weapon among those. */
  weapon: Pick<MountView, 'shots' | 'figures' | 'misfits'> | null;
  /** It would be the end, by madness. */
  fatal: boolean;
}

interface EventScene {
  event: EventId;
  /** Its title and picture go by its id. This is the story, or at the end how it came out. */
  text: string;
}

/** The comments give the ids of each scene's offers. */
export type SceneView = { offers: OfferView[] } & (
  | /** `continue` */ { kind: 'arrival' }
    /** The nodes that can be reached. */
  | { kind: 'map' }
  /** `take-N`, and `refuse`. With nothing won, only `continue`. */
  | { kind: 'reward'; from: Fight['kind']; won: boolean; spoils: Spoils }
  /** `buy-N`, `sell-KIND-ID`, `reroll` and `leave`. */
  | { kind: 'shop'; rerolls: number }
  /** `repair`, `calm`, `socket`, `recut` and `leave`. */
  | { kind: 'camp' }
  /** Its choices, each of which has an entry in `choices`. */
  | (EventScene & { kind: 'event'; choices: Record<string, { label: string; trial: Trial<Boon> | null }> })
  /** `black-N`, for each entry of `odds`. */
  | (EventScene & { kind: 'stake'; trial: Trial<Boon>; odds: StakeOdds[] })
  /** `reroll-N` for each die, and `accept`. */
  | (EventScene & {
      kind: 'throw';
      trial: Trial<Boon>;
      dice: Die[];
      shown: number;
      wins: boolean;
      forecast: Forecast;
    })
  /** `continue`, whose boons are what is then given. `won` is null where no dice were rolled. */
  | (EventScene & { kind: 'aftermath'; won: boolean | null })
  /** The ids of the powers. */
  | { kind: 'power'; slot: number; greenDie: boolean }
  /** The rack or the belt is full: `drop-ID`, and `refuse`. */
  | { kind: 'room'; prize: Boon }
  /** The ids of the weapons. */
  | { kind: 'socket' }
  /** One for each entry of `cuts`. `die` is a place in `dice`, and `face` in its faces. */
  | { kind: 'recut'; cuts: Record<string, { die: number; face: number; to: DieFace }> }
);

export type SceneViewOf<Kind extends SceneView['kind']> = Extract<SceneView, { kind: Kind }>;

/** Of a handful of dice, before any reroll. */
export interface StakeOdds {
  black: number;
  green: number;
  wins: number;
  /** The chances that it costs any madness, and that it costs the last. */
  risk: number;
  fatalRisk: number;
}
