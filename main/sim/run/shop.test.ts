import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { duel, shop } from '../testing/scenes';

const WARES = [...WEAPON_IDS.filter((weapon) => weapon !== 'basic'), ...ITEM_IDS];
const missile = { ware: 'missile' };

it('offers every weapon and item from the start', () => {
  expect(shop().view.phase.offers.map(({ ware }) => ware)).toEqual(WARES);
  expect(shop().refusal('buy', { ware: 'basic' })).toMatch(/not for sale/);
});

it.each(WARES)('sells %s by the pack, at one price, down to the last dollar', (ware) => {
  const { price, pack = 1 } = WEAPONS[ware] ?? ITEMS[ware];
  const game = shop({ round: 12, money: 2 * price, stock: { [ware]: 999 } });
  game.send('buy', { ware }).send('buy', { ware });
  expect([game.player.money, game.player.stock[ware]]).toEqual([0, 999 + 2 * pack]);
  expect(shop({ money: price - 1 }).refusal('buy', { ware })).toBe('Not enough money.');
});

it('undoes this visit’s purchases in full, and no others', () => {
  const game = shop({ money: 50_000, stock: { missile: 7 } });
  game.send('buy', missile).send('buy', missile).send('undoBuy', missile).send('undoBuy', missile);
  expect([game.player.money, game.player.stock.missile]).toEqual([50_000, 7]);
  expect(game.refusal('undoBuy', missile)).toMatch(/this visit/);
});

it('undoes nothing once the shop has been left', () => {
  const game = shop({ money: 50_000 }).send('buy', missile).send('startRound').wait();
  expect(game.refusal('undoBuy', missile)).toMatch(/closed/);
  const next = duel({ stock: { missile: 3 } }).win();
  expect(next.send('continue').refusal('undoBuy', missile)).toMatch(/this visit/);
});
