import type { Armour } from '@shared/view';
import { NO_ARMOUR } from '../artillery/shot';
import { ask } from './effect';
import { seatOf, type Play } from './play';
import { stockOf } from './seat';

/** By body id. */
export const armourOf = (play: Play): Armour[] =>
  play.battle.bodies.map(({ seat, vital, mind }) => {
    const { kit } = seatOf(play.state, seat);
    return ask(play, seat, 'armour', {
      ...NO_ARMOUR,
      ...mind?.guard,
      hasParachute: vital && !!kit && stockOf(kit, 'parachute') > 0,
    });
  });
