// The one player of a Descent, as its rules pass them around.
import type { DescentSetup } from '@shared/descentRun';
import type { Descent } from '../../model/descent';
import { kitOf, seededStream, type Run } from '../../model/play';
import type { Kit, Rig } from '../../model/seat';
import type { Stream } from '../../random';
import { PLAYER } from '../duel';

export interface Traveller extends Run {
  setup: DescentSetup;
  descent: Descent;
  kit: Kit;
  rig: Rig;
}

export function travellerOf({ rules, state, events }: Run): Traveller {
  const { descent, setup } = state;
  const kit = kitOf(state, PLAYER);
  if (!descent || !setup.descent || !kit.rig) throw new Error('This run is no Descent.');
  return { rules, state, events, setup: setup.descent, descent, kit, rig: kit.rig };
}

/** From the seed and the place on the map alone, so that nothing done elsewhere changes what is found here. */
export function streamHere({ state, descent }: Traveller, ...names: (string | number)[]): Stream {
  return seededStream(state.setup, descent.act, descent.route.at(-1)?.node ?? 'start', ...names);
}
