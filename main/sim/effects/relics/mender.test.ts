// What each of the Mender's cards says.
import { relicFigures as figures } from '@shared/content/descent/relics';
import { expect, it } from 'vitest';
import { onTheMap } from '../../testing/descent';
import { forceOf, holding, passTurn, tallyOf } from '../../testing/relics';
import { AWAY, crack, MIDFIELD, TOUGH, worthyCrack } from '../../testing/scenes';

const CELLS = 4;
const OTHER = MIDFIELD + 160;
const cracks = [crack('cyan', MIDFIELD, { cells: CELLS }), crack('cyan', OTHER, { cells: CELLS })];
const sealing = (relic, options) => holding(relic, { cracks, ...options }).fireAt(MIDFIELD);

it('Stained Glass adds to the shield for each cell, up to a limit', () => {
  const { shield, most } = figures('stained-glass');
  const game = sealing('stained-glass', { tank: { shield: 5 } });
  expect([game.tank.shield, tallyOf(game, 'stained-glass')]).toEqual([5 + CELLS * shield, CELLS * shield]);
  expect(sealing('stained-glass', { cracks: [worthyCrack('cyan', MIDFIELD, 18)] }).tank.shield).toBe(most);
});

it('a Gold Seam charges the one shot after a seal', () => {
  const game = passTurn(sealing('gold-seam')).roll('blank');
  expect(forceOf(game)).toBeCloseTo(1 + CELLS * figures('gold-seam').force);
  expect(tallyOf(game.hit('missile'), 'gold-seam')).toBeGreaterThan(0);
  expect(forceOf(passTurn(game).roll('blank'))).toBe(1);
});

it('a Paint Box frees the tint until a crack is sealed', () => {
  const game = holding('paint-box', { cracks, tint: 'rose' }).fireAt(MIDFIELD, 'basic', 'cyan');
  expect([game.report.cracksSealed, tallyOf(game, 'paint-box')]).toEqual([1, 1]);
  expect(passTurn(game).view.player.weapons.map(({ choosesTint }) => choosesTint)).toEqual([false, false]);
});

it('Quick Resin gives one more turn a fight', () => {
  const game = sealing('quick-resin');
  expect([game.phase, game.battle.exchange]).toEqual(['roll', 1]);
  game.fireAt(OTHER);
  expect([game.report.cracksSealed, tallyOf(game, 'quick-resin')]).toEqual([1, 1]);
  expect(game.phase).not.toBe('roll');
});

it('a Burning Glass starts with a shield, and adds for each point', () => {
  const { force, shield } = figures('burning-glass');
  expect(onTheMap({ relics: ['burning-glass'] }).meet(['lobber']).tank.shield).toBe(shield);
  expect(forceOf(holding('burning-glass', { tank: { shield: 20 } }).roll('blank'))).toBeCloseTo(
    1 + 20 * force,
  );
});

it('a Shard Sling hurts the enemy for each cell sealed', () => {
  const damage = CELLS * figures('shard-sling').damage;
  const game = sealing('shard-sling');
  expect([TOUGH.health - game.enemy.health, tallyOf(game, 'shard-sling')]).toEqual([damage, damage]);
});

it('a Rose Window grows for good, but not late in a fight', () => {
  const { force, turns } = figures('rose-window');
  const game = passTurn(sealing('rose-window'));
  game.battle.exchange = turns + 1;
  passTurn(game.fireAt(OTHER)).win();
  expect([game.seen('sealed').length, tallyOf(game, 'rose-window')]).toEqual([2, 1]);
  expect(game.view.player.charge.blastForce).toBeCloseTo(1 + force);
});

it('a White Flame seals any tint, and its ruptures do nothing', () => {
  const game = holding('white-flame', { cracks: [crack('rose', AWAY, { cells: CELLS })] });
  expect(game.view.player.weapons[1].figures.seals).toBe('any');
  expect(game.hit('missile').report).toMatchObject({ cracksSealed: 1, cracksRuptured: 0 });
  const quake = holding('white-flame', {
    rack: { quake: [] },
    cracks: [crack('rose', AWAY, { cells: CELLS })],
  });
  expect(quake.fireAt(AWAY - 150, 'quake').report).toMatchObject({ cracksRuptured: 1, ruptureDamage: 0 });
});
