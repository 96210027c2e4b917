// The Faultlands: what became of those who worked the Bore.
import { ambush, draw, hull, madness, maxHull, money, nerve, recut, scar, socket } from './gifts';
import type { RoadEvent } from './roadEvent';

export const FAULTLANDS_EVENTS = {
  'time-clock': {
    acts: [2],
    choices: [
      { id: 'punch', gives: [maxHull(-12), money(550)] },
      {
        id: 'release',
        trial: { symbol: 'successes', needs: 3, win: [madness(-3), draw('common')], lose: [hull(-12)] },
      },
      { id: 'read', gives: [draw('item')] },
    ],
  },
  canary: {
    acts: [2],
    choices: [
      { id: 'open', gives: [hull(-22), draw('uncommon')] },
      { id: 'whistle', trial: { symbol: 'elders', needs: 1, win: [madness(-3)], lose: [madness(1)] } },
      { id: 'feather', gives: [maxHull(6)] },
    ],
  },
  'dice-seam': {
    acts: [2, 3],
    choices: [
      { id: 'pull', gives: [hull(-15), recut, recut] },
      { id: 'feed', gives: [scar, draw('common')] },
      { id: 'polish', trial: { symbol: 'successes', needs: 3, win: [recut, money(200)], lose: [hull(-10)] } },
    ],
  },
  'glass-garden': {
    acts: [2],
    choices: [
      { id: 'rest', gives: [madness(-3)] },
      { id: 'pick', trial: { symbol: 'elders', needs: 1, win: [draw('common')], lose: [madness(3)] } },
      { id: 'melt', gives: [madness(2), maxHull(10), hull(10)] },
    ],
  },
  'seventh-grave': {
    acts: [2],
    choices: [
      { id: 'lie', gives: [madness(2), hull(35)] },
      { id: 'rob', gives: [ambush('sapper', 'mason')] },
      { id: 'date', trial: { symbol: 'successes', needs: 3, win: [maxHull(15)], lose: [maxHull(-5)] } },
    ],
  },
  'staff-party': {
    acts: [2],
    choices: [
      { id: 'dance', trial: { symbol: 'tentacles', needs: 2, win: [draw('uncommon')], lose: [hull(-8)] } },
      { id: 'punch', gives: [madness(2), nerve(4), hull(15)] },
      { id: 'raffle', price: 200, gives: [draw('weapon')] },
    ],
  },
  'drill-bit': {
    acts: [2],
    choices: [
      { id: 'diamonds', trial: { symbol: 'successes', needs: 3, win: [money(500)], lose: [hull(-14)] } },
      { id: 'core', madness: 10, gives: [madness(2), draw('power')] },
      { id: 'lathe', price: 200, gives: [socket] },
    ],
  },
} satisfies Record<string, RoadEvent>;
