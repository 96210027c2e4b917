// A weapon is three parts, and any three work together. Each kind has its mechanism in main/sim/artillery.
import type { Condition } from '../conditions';

/** How it leaves the barrel, and what it does in the air. */
export type Flight =
  | { kind: 'arc' }
  | { kind: 'seek'; steering: number; range: number }
  | { kind: 'split'; warheads: number; spread: number }
  /** Splits into a warhead for each success. */
  | { kind: 'gamble'; most: number; spread: number }
  | { kind: 'fan'; shells: number; degrees: number; powerShare: number }
  /** On the way down it is pulled back the way it came. */
  | { kind: 'return'; pull: number }
  | { kind: 'beam'; range: number };

/** What it does on meeting the ground. */
export type Ground =
  | { kind: 'burst' }
  | { kind: 'roll'; momentum: number; mostTicks: number }
  | { kind: 'dig'; depth: number; bore: number }
  | { kind: 'flow'; ticks: number }
  | { kind: 'bounce'; spring: number; fuseTicks: number }
  /** It bounces once. */
  | { kind: 'skip'; spring: number }
  | { kind: 'burrow'; reach: number }
  | { kind: 'conduct'; reach: number };

/** What it does where it ends. */
export type Payload =
  | { kind: 'blast' }
  | { kind: 'marker' }
  | { kind: 'hop'; hops: number; speed: number }
  | { kind: 'bomblets'; count: number; scatter: number }
  | { kind: 'airStrike'; count: number; spacing: number }
  | { kind: 'fire'; count: number }
  | { kind: 'dirt' }
  | { kind: 'wall'; height: number }
  | { kind: 'sealant' }
  | { kind: 'seed'; cells: number }
  | { kind: 'quake'; reach: number }
  | { kind: 'dye'; reach: number }
  | { kind: 'taproot'; cells: number }
  | { kind: 'geyser'; most: number }
  | { kind: 'mud'; volume: number }
  | { kind: 'shaft' }
  | { kind: 'landslide' }
  | { kind: 'inflict'; condition: Condition }
  | { kind: 'ram'; distance: number }
  | { kind: 'siphon'; share: number }
  | { kind: 'mine' }
  | { kind: 'well'; exchanges: number };

/** The members of a union, by their kind. */
export type ByKind<Part extends { kind: string }> = { [Each in Part as Each['kind']]: Each };
