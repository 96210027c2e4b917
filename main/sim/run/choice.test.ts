import { expect, it } from 'vitest';
import { SURVIVAL } from '../modes/survival';
import { RULESETS } from '../rulesets';
import { NEWEST } from '../rulesets/newest';
import { duel, shop } from '../testing/scenes';

const OPTIONS = [
  { id: 'cache', price: 1000, stock: { roller: 3 }, effects: ['plating'] },
  { id: 'palace', price: 99_999, stock: {}, effects: [] },
];
const standard = {
  ...SURVIVAL,
  next: (run, after) =>
    after.kind === 'start'
      ? { kind: 'choice', round: 1, seat: 0, topic: 'gift', options: OPTIONS }
      : SURVIVAL.next(run, after),
};
RULESETS.set(901, { ...NEWEST, id: 901, modes: { standard } });

it('shows what each option costs, and whether it can be had', () => {
  expect(shop({ rules: 901 }).view.phase).toEqual({
    kind: 'choice',
    topic: 'gift',
    options: [
      { id: 'cache', price: 1000, refusal: null },
      { id: 'palace', price: 99_999, refusal: 'Not enough money.' },
    ],
  });
});

it('pays for the option, gives it, and lets the mode go on', () => {
  const game = shop({ rules: 901 }).send('choose', { option: 'cache' });
  expect(game.view).toMatchObject({
    phase: { kind: 'shop' },
    player: { money: 500, powers: { plating: 1 } },
  });
  expect(game.player.stock.roller).toBe(3);
});

it('refuses what is not on offer or cannot be paid for', () => {
  expect(shop({ rules: 901 }).refusal('choose', { option: 'palace' })).toBe('Not enough money.');
  expect(shop({ rules: 901 }).refusal('choose', { option: 'moon' })).toBe('That is not on offer.');
  expect(duel().refusal('choose', { option: 'cache' })).toBe('That is not on offer.');
});
