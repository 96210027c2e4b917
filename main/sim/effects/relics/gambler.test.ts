// What each of the Gambler's cards says.
import { relicFigures as figures } from '@shared/content/descent/relics';
import { expect, it } from 'vitest';
import { forceOf, holding, MISSILE, passTurn, tallyOf } from '../../testing/relics';

it('a Blank Cheque makes blanks count, and pays for those of the first shot alone', () => {
  const { force, money } = figures('blank-cheque');
  const game = holding('blank-cheque', { money: 0 }).roll('blank', 'blank', 'elder');
  expect(forceOf(game)).toBeCloseTo(1 + 2 * force);
  passTurn(game.miss()).roll('blank').miss();
  expect([game.player.money, tallyOf(game, 'blank-cheque')]).toEqual([2 * money, 3]);
});

it('a Hot Hand adds for each reroll, to this shot alone, and is credited with the damage', () => {
  const { force } = figures('hot-hand');
  const game = holding('hot-hand').roll('tentacle').loadDice('blank', 'blank');
  game.send('reroll', { die: 0 }).send('reroll', { die: 0 });
  expect(forceOf(game)).toBeCloseTo(1 + 2 * force);
  expect(game.view.player.weapons[1].figures.damage).toBe(Math.round(MISSILE * (1 + 2 * force)));
  expect(tallyOf(game.hit('missile'), 'hot-hand')).toBe(game.report.damage - MISSILE);
  expect(forceOf(passTurn(game).roll('blank'))).toBe(1);
});

it('Cufflinks add for each pair, and do not act on a miss', () => {
  const forceWith = (...faces) => forceOf(holding('cufflinks').roll(...faces));
  const { force } = figures('cufflinks');
  expect(forceWith('blank', 'elder')).toBe(1);
  expect(forceWith('blank', 'blank', 'blank')).toBeCloseTo(1 + force);
  expect(forceWith('blank', 'blank', 'elder', 'elder')).toBeCloseTo(1 + 2 * force);
  expect(tallyOf(holding('cufflinks').roll('blank', 'blank').miss(), 'cufflinks')).toBe(0);
});

it('a Sleeved Ace keeps elder signs for one turn, and the odds count them in', () => {
  const game = holding('sleeved-ace');
  const before = game.view.phase.odds[0].successes;
  passTurn(game.roll('elder', 'elder').miss());
  expect(game.view.phase.odds[0].successes).toBeCloseTo(before + 2);
  passTurn(game.roll('blank').miss()).roll('blank');
  expect([game.view.phase.roll.successes, tallyOf(game, 'sleeved-ace')]).toEqual([0, 2]);
});

it('a Rabbit’s Foot gives Nerve back for a success, a few times a turn', () => {
  const { most } = figures('rabbits-foot');
  const game = holding('rabbits-foot', { nerve: 4 }).roll('blank');
  const nerveAfter = (face) => game.loadDice(face).send('reroll', { die: 0 }).player.nerve;
  expect(nerveAfter('elder')).toBe(3);
  expect(Array.from({ length: most + 1 }, () => nerveAfter('success'))).toEqual([...Array(most).fill(3), 2]);
  expect(tallyOf(game, 'rabbits-foot')).toBe(most);
});

it('a Full Spread needs all three symbols', () => {
  expect(forceOf(holding('full-spread').roll('success', 'elder'))).toBe(1.3);
  const game = holding('full-spread').roll('success-tentacle', 'elder');
  expect(forceOf(game)).toBeCloseTo(1.3 * figures('full-spread').scale);
  expect(tallyOf(game.hit('missile'), 'full-spread')).toBeGreaterThan(MISSILE / 2);
});

it('a Jackpot fires three equal faces twice, for one shot of the rack', () => {
  expect(holding('jackpot').roll('blank', 'blank', 'elder').hit('missile').seen('blast')).toHaveLength(1);
  const game = holding('jackpot').roll('blank', 'blank', 'blank');
  const { figures: shown, ammo } = game.view.player.weapons[1];
  game.hit('missile');
  expect([shown.blasts, game.report.damage, tallyOf(game, 'jackpot')]).toEqual([2, 2 * MISSILE, 1]);
  expect(game.player.stock.missile).toBe(ammo - 1);
});

it('High Stakes pays for half the dice, punishes fewer, and waits for the roll', () => {
  const { scale, losing } = figures('high-stakes');
  expect(holding('high-stakes').view.player.weapons[1].figures.damage).toBe(MISSILE);
  expect(forceOf(holding('high-stakes').roll('success', 'blank'))).toBeCloseTo(1.3 * scale);
  const game = holding('high-stakes').roll('success', 'blank', 'blank');
  expect(forceOf(game)).toBeCloseTo(1.3 * losing);
  expect(tallyOf(game.hit('missile'), 'high-stakes')).toBe(0);
});
