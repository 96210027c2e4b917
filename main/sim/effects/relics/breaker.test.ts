// What each of the Breaker's cards says.
import { cellCentre, RUPTURE } from '@shared/content/cracks';
import { relicFigures as figures } from '@shared/content/descent/relics';
import { expect, it } from 'vitest';
import { beginUnfiredShot } from '../../run/hazards';
import { ruptureCracks } from '../../artillery/crackEffects';
import { onTheMap } from '../../testing/descent';
import { holding, passTurn, tallyOf } from '../../testing/relics';
import { AWAY, crack, HOME, MIDFIELD, TOUGH } from '../../testing/scenes';

/** It runs under the enemy and on, out of a rupture's usual reach. */
const cracks = [crack('rose', AWAY - 192, { cells: 12, heading: 'right' })];
const rupturing = (relics, ...faces) =>
  holding(relics, { cracks })
    .roll(...faces)
    .fireAt(AWAY - 192);

/** Three rows, all within reach of a tank at `x`. */
const bed = (x) => [0, 1].map((depth) => crack('rose', x - 96, { cells: 7, depth, heading: 'right' }));

it('a Seismograph grows with each rupture that hurts, but not late in a fight', () => {
  const { more, turns } = figures('seismograph');
  const game = passTurn(rupturing('seismograph', 'blank'));
  expect([game.view.player.charge.ruptureForce, tallyOf(game, 'seismograph')]).toEqual([1 + more, 1]);
  const late = holding('seismograph', { cracks });
  late.battle.exchange = turns + 1;
  expect(late.fireAt(AWAY - 192).report.ruptureDamage).toBeGreaterThan(0);
  expect(tallyOf(late, 'seismograph')).toBe(0);
});

it.each([
  ['long-fuse', ['success', 'success']],
  ['elder-chisel', ['elder']],
])('a %s adds to a rupture with %s, and is credited with just that', (relic, faces) => {
  const plain = rupturing([], ...faces).report.damage;
  const game = rupturing(relic, ...faces);
  expect(game.report.damage).toBeGreaterThan(plain);
  expect(tallyOf(game, relic)).toBe(game.report.damage - plain);
  expect(tallyOf(rupturing(relic, 'blank'), relic)).toBe(0);
});

it('a Dowsing Rod puts a crack under each enemy, which the first shell would not seal', () => {
  const game = onTheMap({ relics: ['dowsing-rod'] }).meet(['lobber']);
  const [planted] = game.seen('crackRooted');
  expect(Math.abs(planted.at.x - game.enemy.x)).toBeLessThanOrEqual(16);
  expect(planted.color).not.toBe(game.player.tints[0]);
  expect(tallyOf(game, 'dowsing-rod')).toBe(1);
});

it('Jumper Cables carry a rupture from crack to crack, as far as they are near', () => {
  const chain = [0, 96, 192, 512].map((along) => crack('rose', 560 + along, { cells: 2 }));
  expect(holding([], { cracks: chain }).fireAt(560).report.cracksRuptured).toBe(1);
  const game = holding('jumper-cables', { cracks: chain }).fireAt(560);
  expect([game.report.cracksRuptured, tallyOf(game, 'jumper-cables')]).toEqual([3, 2]);
});

it('an Aftershock follows a rupture with a new crack under the enemy', () => {
  const game = holding('aftershock', { cracks: [crack('rose', MIDFIELD)] }).fireAt(MIDFIELD);
  expect(game.battle.crackCells).toHaveLength(figures('aftershock').cells);
  expect(cellCentre(game.battle.crackCells[0]).x).toBe(AWAY);
  expect(tallyOf(passTurn(game).miss(), 'aftershock')).toBe(1);
});

it('a Tremor Bell hurts the enemy for cells that burst far from it', () => {
  const game = holding('tremor-bell', { cracks: [crack('rose', MIDFIELD, { cells: 6 })] }).fireAt(MIDFIELD);
  const damage = 6 * figures('tremor-bell').damage;
  expect([TOUGH.health - game.enemy.health, tallyOf(game, 'tremor-bell')]).toEqual([damage, damage]);
});

it('a Broken Seal lifts the limit on ruptures, both ways', () => {
  const dealt = (relics) => holding(relics, { cracks: bed(AWAY) }).hit('missile').report.ruptureDamage;
  const taken = (relics) => {
    const game = holding(relics, { cracks: bed(HOME) });
    ruptureCracks(beginUnfiredShot(game.play), () => true);
    return game.land().damageTo(game.tank, 'rupture');
  };
  expect([dealt([]), taken([])]).toEqual([RUPTURE.mostDamage, RUPTURE.mostDamage]);
  expect(Math.min(dealt('broken-seal'), taken('broken-seal'))).toBeGreaterThan(RUPTURE.mostDamage);
});
