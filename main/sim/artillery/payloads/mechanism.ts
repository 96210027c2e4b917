import type { ByKind, Payload } from '@shared/content/weapons/parts';
import type { Point } from '@shared/math';
import type { WeaponFigures } from '@shared/view';
import type { Shell, Strike } from '../shot';

export interface Mechanism<Part> {
  detonate: (strike: Strike, at: Point, part: Part, shell: Shell) => void;
  /** For the view. Unless these say otherwise, it seals its own tint and ruptures what its blast touches. */
  seals?: WeaponFigures['seals'];
  reach?: (part: Part) => number;
}

export type Payloads = ByKind<Payload>;
export type Mechanisms<Kind extends keyof Payloads> = { [Each in Kind]: Mechanism<Payloads[Each]> };

export const LEAVES_CRACKS_ALONE = { seals: 'none', reach: () => 0 } as const;
