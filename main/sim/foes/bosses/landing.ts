import { isAloft } from '../../artillery/frames';
import type { Foe } from '../foe';
import { standAt } from '../ground';

/** Call from `watch`. It sinks with the next deeds, and from then on stands on the ground. */
export function comeDown({ play, body, mind }: Foe): void {
  if (!body.frame || !isAloft(body)) return;
  const to = standAt(play, body, body.x);
  if (body.y < to.y) mind.deeds = [...mind.deeds.filter(({ kind }) => kind !== 'move'), { kind: 'move', to }];
  else body.frame = { ...body.frame, stance: 'rooted' };
}
