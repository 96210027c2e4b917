// What each card of no one build says.
import { relicFigures as figures, RELICS } from '@shared/content/descent/relics';
import { DESCENT } from '@shared/content/descent/tuning';
import { expect, it } from 'vitest';
import { give } from '../../modes/descent/boons';
import { acceptDread } from '../../run/dread';
import { actorOf } from '../../model/play';
import { onTheMap } from '../../testing/descent';
import { forceOf, holding, MISSILE, passTurn, shell, tallyOf } from '../../testing/relics';

function taking(id) {
  const game = onTheMap();
  give(game.traveller, [{ kind: 'relic', id }]);
  return game;
}

it('a Spare Plate adds hull, and a Glass Heart takes it for damage', () => {
  const { hull } = figures('spare-plate');
  const plated = taking('spare-plate');
  expect(plated.descent).toMatchObject({ hull: DESCENT.hull + hull, maxHull: DESCENT.hull + hull });
  expect(tallyOf(plated, 'spare-plate')).toBe(hull);
  const game = holding('glass-heart').roll('blank');
  expect(game.tank.maxHealth).toBe(DESCENT.hull - figures('glass-heart').hull);
  expect(forceOf(game)).toBe(figures('glass-heart').scale);
});

it('a Loupe recuts its faces', () => {
  const cuts = taking('loupe').descent.scenes.filter(({ kind }) => kind === 'recut');
  expect(cuts).toHaveLength(figures('loupe').faces);
});

it('a Starting Pistol adds to the first shot alone', () => {
  const game = holding('starting-pistol').roll('blank');
  expect(forceOf(game)).toBe(1 + figures('starting-pistol').force);
  expect(forceOf(passTurn(game).roll('blank'))).toBe(1);
});

it('a Chequered Flag repairs after a swift win, as far as there is need', () => {
  const { hull, turns } = figures('chequered-flag');
  const repaired = (lost, exchange) => {
    const game = holding('chequered-flag', { hull: DESCENT.hull - lost });
    game.battle.exchange = exchange;
    expect(game.win().descent.hull).toBe(DESCENT.hull - lost + game.scene.spoils.repaired);
    return tallyOf(game, 'chequered-flag');
  };
  expect([repaired(50, turns), repaired(2, turns), repaired(50, turns + 1)]).toEqual([hull, 2, 0]);
});

it('a Voodoo Doll returns an enemy’s damage with the next shot, but not the player’s own', () => {
  const { force, most } = figures('voodoo-doll');
  const game = passTurn(shell(holding('voodoo-doll'))).roll('blank');
  expect(forceOf(game)).toBeCloseTo(1 + Math.min(most, MISSILE * force));
  expect(game.fire('basic', { angle: 90, power: 20 }).report.selfDamage).toBeGreaterThan(0);
  expect(forceOf(passTurn(game).roll('blank'))).toBe(1);
});

it('a Tinfoil Hat takes back a slot of the first dread in a fight', () => {
  const game = holding('tinfoil-hat');
  const dread = () => acceptDread(actorOf(game.play, 0), [{ kind: 'black', face: 'tentacle' }]);
  dread();
  expect(game.player.madness).toBe(1);
  dread();
  expect([game.player.madness, tallyOf(game, 'tinfoil-hat')]).toEqual([2, 1]);
});

it('a Piggy Bank adds for money held, up to a limit', () => {
  const { force, money, most } = figures('piggy-bank');
  const forces = [money - 1, 3 * money, 999 * money].map((held) =>
    forceOf(holding('piggy-bank', { money: held }).roll('blank')),
  );
  expect(forces).toEqual([1, expect.closeTo(1 + 3 * force), 1 + most]);
});

it('Carbon Paper copies the Basic Shot’s mods to the weapons that they fit', () => {
  const game = holding('carbon-paper', { rack: { basic: ['splitter'], missile: ['hex'], mirv: [] } });
  expect(game.view.player.weapons.map(({ mods }) => mods)).toEqual([['splitter'], ['hex', 'splitter'], []]);
  expect(game.hit('missile').seen('blast')).toHaveLength(3);
  expect(tallyOf(passTurn(game).miss(), 'carbon-paper')).toBe(1);
});

it('a Golden Idol brings rare relics, and ends a fight’s pay', () => {
  const [, ...brought] = taking('golden-idol').descent.relics;
  expect(brought.map((id) => RELICS[id].rarity)).toEqual(Array(figures('golden-idol').relics).fill('rare'));
  expect(holding('golden-idol').win().scene.spoils.pay).toBe(0);
});

it('an Elder Crown makes successes of elder signs, and the mind stays as it is', () => {
  const game = holding('elder-crown', { madness: 3 }).roll('elder').win();
  const { successes } = figures('elder-crown');
  expect([game.report.successes, tallyOf(game, 'elder-crown')]).toEqual([successes, successes]);
  expect(game.player.madness).toBe(3);
});

it('a Stolen Hour gives a second turn first, and closes a camp’s repair', () => {
  const game = holding('stolen-hour').miss();
  expect([game.phase, game.miss().phase === 'roll', tallyOf(game, 'stolen-hour')]).toEqual([
    'roll',
    false,
    1,
  ]);
  const camp = onTheMap({ relics: ['stolen-hour'], hull: 50 }).enter({ kind: 'camp' });
  expect(camp.refusal('choose', { option: 'repair' })).toMatch(/Stolen Hour/);
});
