// The Neon Wastes: what the company did, as seen from the road.
import { ambush, draw, forfeit, hull, madness, maxHull, money, nerve, recut, scar, socket } from './gifts';
import type { RoadEvent } from './roadEvent';

export const WASTES_EVENTS = {
  'last-diner': {
    acts: [1],
    choices: [
      { id: 'eat', price: 150, gives: [maxHull(5), hull(15)] },
      { id: 'jukebox', trial: { symbol: 'successes', needs: 2, win: [draw('mod')], lose: [hull(-6)] } },
      { id: 'coffee', gives: [nerve(3)] },
    ],
  },
  'drive-in': {
    acts: [1],
    choices: [
      { id: 'watch', gives: [madness(3), scar, draw('uncommon')] },
      { id: 'search', trial: { symbol: 'successes', needs: 2, win: [money(300)], lose: [madness(1)] } },
      { id: 'shoot', gives: [madness(-1)] },
    ],
  },
  'toll-booth': {
    acts: [1],
    choices: [
      { id: 'pay', price: 250, gives: [draw('weapon')] },
      { id: 'ram', gives: [ambush('lobber', 'scout')] },
      { id: 'pilgrim', trial: { symbol: 'tentacles', needs: 1, win: [money(200)], lose: [hull(-8)] } },
    ],
  },
  payphone: {
    acts: [1, 2],
    choices: [
      { id: 'accept', price: 300, gives: [madness(1), draw('power')] },
      { id: 'listen', madness: 7, gives: [madness(2), draw('common')] },
      { id: 'pull', trial: { symbol: 'successes', needs: 2, win: [money(250)], lose: [hull(-8)] } },
    ],
  },
  motel: {
    acts: [1],
    choices: [
      { id: 'sleep', price: 100, gives: [hull(25), madness(2)] },
      {
        id: 'dive',
        trial: { symbol: 'elders', needs: 1, win: [draw('common')], lose: [madness(2), hull(-10)] },
      },
      { id: 'ice', gives: [draw('item')] },
    ],
  },
  'used-tanks': {
    acts: [1],
    choices: [
      { id: 'trade', gives: [forfeit('weapon'), draw('weapon'), draw('mod')] },
      { id: 'extras', price: 300, gives: [socket] },
      { id: 'haggle', trial: { symbol: 'successes', needs: 2, win: [draw('weapon')], lose: [hull(-10)] } },
    ],
  },
  'fortune-machine': {
    acts: [1, 2],
    choices: [
      { id: 'coin', price: 250, gives: [recut] },
      { id: 'wager', trial: { symbol: 'successes', needs: 3, win: [draw('uncommon')], lose: [scar] } },
      { id: 'ask', gives: [nerve(2), madness(-1)] },
    ],
  },
  pylons: {
    acts: [1],
    choices: [
      { id: 'free', gives: [hull(-18), draw('common')] },
      { id: 'tap', trial: { symbol: 'successes', needs: 2, win: [nerve(3), recut], lose: [hull(-10)] } },
      { id: 'follow', gives: [money(125)] },
    ],
  },
  'night-train': {
    acts: [1, 2],
    choices: [
      { id: 'rob', gives: [money(150), ambush('mortar', 'mite', 'mite')] },
      {
        id: 'race',
        trial: { symbol: 'successes', needs: 3, win: [draw('mod'), money(150)], lose: [hull(-12)] },
      },
      { id: 'wave', gives: [madness(-2)] },
    ],
  },
} satisfies Record<string, RoadEvent>;
