// What each of the Madman's cards says.
import { relicFigures as figures } from '@shared/content/descent/relics';
import { expect, it } from 'vitest';
import { grant } from '../../model/effect';
import { stockShelf } from '../../modes/descent/scenes/shop';
import { rulesetOf } from '../../rulesets';
import { onTheMap } from '../../testing/descent';
import { forceOf, holding, MISSILE, passTurn, tallyOf } from '../../testing/relics';
import { TOUGH } from '../../testing/scenes';

it('a Black Candle adds for each tentacle, even one that costs nothing', () => {
  const { force } = figures('black-candle');
  expect(forceOf(holding('black-candle').roll('tentacle', 'tentacle'))).toBeCloseTo(1 + 2 * force);
  expect(forceOf(holding(['black-candle', 'fourth-die']).roll('tentacle'))).toBeCloseTo(1 + force);
});

it('a Cracked Mirror adds for each slot', () => {
  const game = holding('cracked-mirror', { madness: 10 }).roll('blank');
  expect(forceOf(game)).toBeCloseTo(1 + 10 * figures('cracked-mirror').force);
  expect(tallyOf(game.hit('missile'), 'cracked-mirror')).toBe(game.report.damage - MISSILE);
});

it('a Straitjacket adds to the shield for each slot gained', () => {
  const { shield } = figures('straitjacket');
  const game = holding('straitjacket', { tank: { shield: 7 } })
    .roll('tentacle', 'tentacle')
    .miss();
  expect([game.tank.shield, tallyOf(game, 'straitjacket')]).toEqual([7 + 2 * shield, 2 * shield]);
});

it('a Spiral Key reloads at a swirl, and multiplies the one shot after', () => {
  const game = holding('spiral-key', { madness: 3, swirlsPaid: 1, swirlsReached: 1 });
  const full = game.player.stock.missile;
  passTurn(game.roll('tentacle').miss('missile'));
  expect(game.player.stock.missile).toBe(full - 1);
  passTurn(game.roll('tentacle').miss('missile')).roll('blank');
  expect([game.player.stock.missile, forceOf(game)]).toEqual([full, figures('spiral-key').scale]);
  expect([forceOf(passTurn(game).roll('blank')), tallyOf(game, 'spiral-key')]).toEqual([1, 1]);
});

it('a Red Ledger sells the dearest ware of a shop for madness, once', () => {
  const shop = (relics) =>
    onTheMap({ relics, money: 0 }).enter((at) => ({ kind: 'shop', shelf: stockShelf(at, 0), rerolls: 0 }));
  const onCredit = ({ scene }) => scene.offers.filter(({ id, refusal }) => id.startsWith('buy-') && !refusal);
  const game = shop(['red-ledger']);
  const [offer, ...others] = onCredit(game);
  expect([offer.boons[0].kind, others, onCredit(shop([]))]).toEqual(['relic', [], []]);
  game.choose(offer.id);
  expect(game.descent.relics).toContain(offer.boons[0].id);
  expect([game.player.madness, tallyOf(game, 'red-ledger')]).toEqual([1 + figures('red-ledger').madness, 1]);
  expect(game.descent.scenes.at(-1).kind).toBe('shop');
  expect(onCredit(game)).toEqual([]);
});

it('a Screaming Skull hurts the enemy for each slot, once the shot has landed', () => {
  const damage = 2 * figures('screaming-skull').damage;
  const game = holding('screaming-skull')
    .roll('tentacle', 'tentacle')
    .launch('basic', { angle: 150, power: 100 });
  expect(game.enemy.health).toBe(TOUGH.health);
  expect([game.land().enemy.health, tallyOf(game, 'screaming-skull')]).toEqual([
    TOUGH.health - damage,
    damage,
  ]);
});

it('a scream can win the fight', () => {
  const game = holding('screaming-skull', { enemy: { health: 1 } })
    .roll('tentacle')
    .miss()
    .wait();
  expect(game.scene).toMatchObject({ kind: 'reward', won: true });
});

it('a Third Eye turns every tentacle, but only from its slot on', () => {
  const { slot } = figures('third-eye');
  const from = (madness) => holding('third-eye', { madness });
  expect(from(slot - 1).roll('tentacle').view.phase.roll.tentacles).toBe(1);
  const game = from(slot);
  expect(game.view.phase.odds.at(-1).risk).toBe(0);
  game.roll('tentacle', 'success-tentacle').miss();
  expect([game.report.successes, game.player.madness, tallyOf(game, 'third-eye')]).toEqual([3, slot, 2]);
});

it('the Fourth Die must be rolled with the rest, and one tentacle costs nothing', () => {
  const game = holding('fourth-die');
  expect(game.refusal('roll', { black: 3 })).toMatch(/4/);
  game.loadDice('tentacle', 'tentacle', 'blank', 'blank').send('roll', { black: 4 }).miss();
  expect([game.report.successes, game.player.madness, tallyOf(game, 'fourth-die')]).toEqual([0, 2, 1]);
});

it('what the Fourth Die waives is not charged to a Dark Pact that grows in the same fight', () => {
  const game = holding('fourth-die');
  const deepenPact = () => grant(rulesetOf(2), game.state.seats[0], 'dark-pact');
  deepenPact();
  passTurn(game.roll('tentacle', 'blank'));
  deepenPact();
  expect(game.roll('tentacle', 'tentacle').view.phase.roll).toMatchObject({ successes: 1, tentacles: 0 });
});
