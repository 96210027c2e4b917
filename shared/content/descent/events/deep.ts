// The Deep: what sleeps there, and what it wants.
import { ambush, draw, forfeit, hull, madness, maxHull, money, nerve, recut, scar, socket } from './gifts';
import type { RoadEvent } from './roadEvent';

export const DEEP_EVENTS = {
  ferry: {
    acts: [3],
    choices: [
      { id: 'fare', price: 300, gives: [hull(25), madness(-2)] },
      { id: 'keepsake', gives: [forfeit('relic'), draw('rare')] },
      { id: 'ford', trial: { symbol: 'successes', needs: 4, win: [money(400)], lose: [hull(-15)] } },
    ],
  },
  boardroom: {
    acts: [3],
    choices: [
      { id: 'sign', madness: 15, gives: [scar, madness(1), draw('rare')] },
      { id: 'expenses', trial: { symbol: 'successes', needs: 4, win: [money(650)], lose: [maxHull(-8)] } },
      { id: 'object', gives: [ambush('cultist', 'bearer')] },
    ],
  },
  lighthouse: {
    acts: [3],
    choices: [
      {
        id: 'watch',
        trial: { symbol: 'elders', needs: 2, win: [draw('uncommon'), madness(-2)], lose: [madness(1)] },
      },
      { id: 'oil', gives: [forfeit('weapon'), madness(-5)] },
      { id: 'tea', gives: [hull(12)] },
    ],
  },
  'own-wreck': {
    acts: [3],
    choices: [
      { id: 'strip', gives: [madness(1), hull(30)] },
      { id: 'hatch', trial: { symbol: 'elders', needs: 2, win: [draw('power'), recut], lose: [madness(2)] } },
      { id: 'salute', gives: [ambush('mirror')] },
    ],
  },
  'spare-suns': {
    acts: [3],
    choices: [
      { id: 'pick', gives: [hull(-25), draw('rare')] },
      {
        id: 'stare',
        trial: { symbol: 'tentacles', needs: 2, win: [draw('power'), nerve(4)], lose: [hull(-10)] },
      },
      { id: 'bask', gives: [hull(10), madness(-1)] },
    ],
  },
  'the-plug': {
    acts: [3],
    choices: [
      {
        id: 'pull',
        trial: { symbol: 'successes', needs: 4, win: [madness(-4), maxHull(10)], lose: [hull(-15)] },
      },
      { id: 'charge', gives: [madness(2), socket, nerve(4)] },
      { id: 'meter', gives: [money(300), ambush('leech', 'drone')] },
    ],
  },
  home: {
    acts: [3],
    choices: [
      { id: 'supper', gives: [maxHull(-15), madness(-5)] },
      { id: 'room', trial: { symbol: 'successes', needs: 4, win: [draw('uncommon')], lose: [hull(-18)] } },
      { id: 'pass', gives: [nerve(3)] },
    ],
  },
  'the-ear': {
    acts: [3],
    choices: [
      {
        id: 'lullaby',
        trial: { symbol: 'elders', needs: 2, win: [madness(-3), hull(20)], lose: [hull(-10)] },
      },
      { id: 'answer', madness: 17, gives: [madness(1), draw('power'), draw('uncommon')] },
      { id: 'tiptoe', gives: [money(200)] },
    ],
  },
} satisfies Record<string, RoadEvent>;
