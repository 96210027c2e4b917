// All that a choice can do to a run, for good or ill. The screens word each, so no text has to.
import type { ItemId } from '../items';
import type { PowerId } from '../powers';
import type { WeaponId } from '../weapons';
import type { FoeId } from './bestiary';
import type { ModId } from './mods';
import type { Rarity, RelicId } from './relics';

/** Something that is held. */
export type Prize =
  | { kind: 'relic'; id: RelicId }
  | { kind: 'mod'; id: ModId }
  | { kind: 'weapon'; id: WeaponId }
  | { kind: 'item'; id: ItemId };

export type Boon =
  | Prize
  /** A negative amount takes away. Lost hull never takes the last point; gained madness may be the end. */
  | { kind: 'money' | 'hull' | 'maxHull' | 'madness' | 'nerve'; amount: number }
  | { kind: 'power'; id: PowerId }
  /** The player then says where. */
  | { kind: 'socket' | 'recut' }
  /** One harmless face of the first black die that has one becomes a tentacle. */
  | { kind: 'scar' }
  | { kind: 'lose'; prize: Prize }
  /** It is fought at once, for a choice of relics. */
  | { kind: 'ambush'; enemies: FoeId[] };

/** A boon that chance has still to name. It is named before the choice is shown. */
export type Gift =
  | Boon
  | { kind: 'draw'; of: Rarity | 'mod' | 'weapon' | 'item' | 'power' }
  | { kind: 'forfeit'; of: Prize['kind'] };
