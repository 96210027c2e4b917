import type { Point } from '@shared/math';
import type { Puppet } from '../art/puppet';

/** What a boss brings to the field, besides the bodies that can be hit. */
export interface SetPiece {
  color: string;
  /** The rest of it, which towers behind the ground. */
  backcloth: Puppet;
  /** Where that stands, unless it goes with the boss. */
  anchor?: Point;
  /** Where its bodies come from, as seen from where they will stand. From below, they come out of the ground. */
  entrance: Point | 'sun';
  /** It is dropped, and lands hard. */
  falls?: true;
}
