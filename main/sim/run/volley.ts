// Between the steps `hold` and `volley`, every firing waits. Then all fly together.
import { bodyOf } from '../artillery/battlefield';
import { isAlive } from '../artillery/sides';
import { fireVolley } from '../artillery/volley';
import { armourOf } from '../model/armour';
import { discharge } from '../model/discharge';
import type { Play } from '../model/play';
import { beginUnfiredShot } from './hazards';

/** Says whether that has begun a shot. One firing by itself is an ordinary shot. */
export function releaseVolley(play: Play): boolean {
  const { rules, state, battle, events } = play;
  const armour = armourOf(play);
  const firings = (battle.held ?? [])
    .filter(({ owner }) => isAlive(bodyOf(battle, owner)))
    .map((firing) => ({ ...firing, armour }));
  delete battle.held;
  if (firings.length < 2) return firings.some((firing) => discharge(play, firing));
  for (const { owner, aim } of firings) bodyOf(battle, owner).aim = aim;
  const { shot } = beginUnfiredShot(play);
  state.phase = { kind: 'shot', shot, volley: fireVolley(rules, battle, firings, events) };
  return true;
}
