// A weapon is three parts, and any three work together. Each kind has its mechanism in main/sim/artillery.

/** How it leaves the barrel, and what it does in the air. */
export type Flight =
  | { kind: 'arc' }
  | { kind: 'seek'; steering: number; range: number }
  | { kind: 'split'; warheads: number; spread: number }
  | { kind: 'beam'; range: number };

/** What it does on meeting the ground. */
export type Ground =
  | { kind: 'burst' }
  | { kind: 'roll'; momentum: number; mostTicks: number }
  | { kind: 'dig'; depth: number; bore: number }
  | { kind: 'flow'; ticks: number };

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
  | { kind: 'quake'; reach: number };

/** The members of a union, by their kind. */
export type ByKind<Part extends { kind: string }> = { [Each in Part as Each['kind']]: Each };
