// Payloads that do something more to the tanks that their blast hurts.
import type { Point } from '@shared/math';
import { bodyOf } from '../battlefield';
import { explode } from '../blast';
import { setCondition } from '../conditions';
import { mend } from '../damage';
import { knock } from '../knocks';
import type { Strike } from '../shot';
import { isAlive, sideOf } from '../sides';
import type { Mechanisms } from './mechanism';

/** Each body that it hurt, with what came off its shield and its hull. */
function explodeOn(strike: Strike, at: Point) {
  const { bodies } = strike.field;
  const before = bodies.map((body, id) => ({ body, id, shield: body.shield, health: body.health }));
  explode(strike, at);
  return before
    .map(({ body, id, shield, health }) => ({
      body,
      id,
      shield: shield - body.shield,
      health: health - body.health,
    }))
    .filter(({ shield, health }) => shield + health > 0);
}

export const ON_TANKS: Mechanisms<'inflict' | 'ram' | 'siphon'> = {
  inflict: {
    detonate(strike, at, { condition }) {
      for (const { body, id } of explodeOn(strike, at))
        if (isAlive(body)) setCondition(strike.field, id, condition, true, strike.events);
    },
  },
  ram: {
    detonate(strike, at, { distance }, shell) {
      for (const { body, id } of explodeOn(strike, at))
        knock(strike, body, id, distance * (Math.sign(body.x - at.x) || shell.heading));
    },
  },
  siphon: {
    detonate(strike, at, { share }) {
      const { field, shot, events } = strike;
      const drained = explodeOn(strike, at);
      if (shot.owner === null) return;
      const thief = bodyOf(field, shot.owner);
      for (const { body, shield, health } of drained) {
        if (!isAlive(thief) || sideOf(body, thief) !== 'foe') continue;
        const mended = mend(thief, Math.round(health * share));
        thief.shield += shield;
        if (shield > 0) events.push({ type: 'shielded', tank: shot.owner, amount: shield });
        if (mended > 0)
          events.push({ type: 'healed', tank: shot.owner, amount: mended, source: shot.weapon });
      }
    },
  },
};
