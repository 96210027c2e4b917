import { COMMANDERS } from '@shared/content/commanders';
import { GRID, RUPTURE } from '@shared/content/cracks';
import { NERVE, SUCCESS } from '@shared/content/madness';
import { EFFECTS } from '@shared/content/powers';
import { WEAPONS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import { CRACK_GIRTH } from '../artillery/blast';
import { drawTint } from '../cracks/tints';
import { createStream } from '../random';
import { armed, AWAY, crack, duel, HOME, MIDFIELD, opened, shop } from '../testing/scenes';
import { addRoot } from './clock';

it.each(Object.entries(COMMANDERS))(
  'the %s starts with one level of a special power',
  (commander, { special }) => {
    const held = Object.entries(shop({ commander }).view.player.powers).filter(([, level]) => level > 0);
    expect(held).toEqual([[special, 1]]);
  },
);

describe.each([1, 2, 3, 4])('at level %i', (level) => {
  const having = (power, options) => armed('missile', { powers: { [power]: level }, ...options });

  it('Gunnery adds to the dice', () => {
    const force = 1 + SUCCESS.damage + EFFECTS.damageBonus(level);
    const game = having('gunnery').roll('success').hit('missile');
    expect(game.damageTo(game.enemy, 'shell')).toBe(Math.round(WEAPONS.missile.damage * force));
  });

  it('Plating takes its share off afterwards', () => {
    const game = having('plating').roll('success').fire('missile', { angle: 90, power: 30 });
    const blow = WEAPONS.missile.damage * (1 + SUCCESS.damage);
    expect(game.damageTo(game.tank, 'own-weapon')).toBe(
      Math.round(blow * (1 - EFFECTS.damageBlocked(level))),
    );
  });

  it('Steady Nerve tops Nerve up further', () => {
    const { nerve } = opened({ powers: { 'steady-nerve': level } }).player;
    expect(nerve).toBe(Math.min(NERVE.cap, NERVE.perRound + EFFECTS.extraNerve(level)));
  });

  it('Field Repair heals on a hit, and not on a miss', () => {
    const hurt = () => having('field-repair', { tank: { health: 10 } });
    expect([hurt().hit().tank.health, hurt().miss().tank.health]).toEqual([
      10 + EFFECTS.repairOnHit(level),
      10,
    ]);
  });

  it('Slow Cracks takes 5 points a level off the spread chance', () => {
    const cracks = [0, 3, 6].map((depth) => crack('rose', 600, { cells: 20, depth, heading: 'right' }));
    const grown = (game) => game.nextTurn().battle.crackCells.length;
    expect(EFFECTS.spreadOffset(level)).toBeCloseTo(0.05 * level);
    expect(grown(having('slow-cracks', { cracks }))).toBeLessThan(grown(duel({ cracks })));
  });

  it('Crack Matcher biases new tints to the lowest crack', () => {
    const { crackCells } = duel({ cracks: [crack('rose', 600), crack('lime', 900, { depth: 5 })] }).battle;
    const stream = createStream('tints');
    const drawn = Array.from({ length: 2000 }, () =>
      drawTint(crackCells, EFFECTS.matchChance(level), stream),
    );
    const forced = Math.min(1, EFFECTS.matchChance(level));
    expect(drawn.filter((tint) => tint === 'lime').length / 2000).toBeCloseTo(forced + (1 - forced) / 4, 1);
  });

  it('Crack Matcher widens the seal', () => {
    const cracks = [crack('cyan', MIDFIELD, { depth: 5 })];
    const mark = MIDFIELD - (WEAPONS.basic.radius + CRACK_GIRTH + EFFECTS.sealWidening(level) - 4);
    expect(having('crack-matcher', { cracks }).fireAt(mark).cracks).toBe(0);
    expect(duel({ cracks }).fireAt(mark).cracks).toBe(1);
  });

  it('Crack Down starts the next 3, 5, 7 or 9 cracks in the bottom 4 rows', () => {
    const game = having('crack-down').roll('blank').send('crackDown');
    const forced = [3, 5, 7, 9][level - 1];
    expect(game.view.player.crackDown.pending).toBe(forced);
    for (let root = 0; root < forced; root++) {
      addRoot(game.play);
      expect(game.battle.crackCells.pop().y).toBeGreaterThanOrEqual(GRID.rows - 4);
    }
    expect(game.view.player.crackDown.pending).toBe(0);
  });

  it('Long Sight lengthens the arc', () => {
    const arc = (sight) => duel({ powers: { 'long-sight': sight } }).view.player.arcTicks;
    expect(arc(level)).toBeGreaterThan(arc(level - 1));
  });

  it('Long Sight, from its second level, adds to a roll with no tentacle', () => {
    const force = (face) =>
      duel({ powers: { 'long-sight': level } }).roll('success', face).view.player.charge.blastForce;
    expect(force('blank')).toBeCloseTo(1 + SUCCESS.damage + 0.2 * (level - 1));
    expect(force('tentacle')).toBeCloseTo(1 + SUCCESS.damage);
  });

  it('Dark Pact makes successes of elder signs, and of a few tentacles a round', () => {
    const turned = EFFECTS.tentaclesTurned(level);
    const game = having('dark-pact').roll('elder', ...Array(turned + 1).fill('tentacle'));
    expect(game.view.phase.roll).toMatchObject({ successes: 1 + turned, tentacles: 1, elders: 1 });
    expect(game.nextTurn().roll('tentacle').miss().player.madness).toBe(3);
  });

  it('Dark Pact counts only so many elder signs in a roll', () => {
    const counted = EFFECTS.eldersCounted(level);
    const game = having('dark-pact').roll(...Array(counted + 1).fill('elder'));
    expect(game.view.phase.roll).toMatchObject({ successes: counted, elders: counted + 1 });
  });

  it('Resonance makes ruptures hit harder, and hurt the player less', () => {
    const each = Math.round(RUPTURE.cellDamage * (1 + EFFECTS.ruptureBonus(level)));
    expect(
      having('resonance', { cracks: [crack('rose', AWAY - 64)] }).fireAt(AWAY - 90).report.ruptureDamage,
    ).toBe(each);
    const struck = (game) => game.enemyFiresAt(HOME + 90).damageTo(game.tank, 'rupture');
    const cracks = [crack('rose', HOME + 64)];
    const plain = struck(duel({ cracks }));
    expect(struck(having('resonance', { cracks }))).toBe(
      Math.round(plain * (1 - EFFECTS.ruptureBlocked(level))),
    );
  });

  it('Resonance makes ruptures reach further', () => {
    const gap = RUPTURE.reach + EFFECTS.ruptureReach(level) - 3;
    const options = { cracks: [crack('rose', MIDFIELD)], enemy: { x: MIDFIELD + gap + 28 } };
    expect(having('resonance', options).fireAt(MIDFIELD).report.ruptureDamage).toBeGreaterThan(0);
    expect(duel(options).fireAt(MIDFIELD).report.ruptureDamage).toBe(0);
  });

  it('Sanctuary repairs and shields on a seal', () => {
    const game = having('sanctuary', { tank: { health: 10 }, cracks: [crack('cyan', MIDFIELD)] });
    expect(game.fork().miss().tank).toMatchObject({ health: 10, shield: 0 });
    expect(game.fireAt(MIDFIELD).tank).toMatchObject({
      health: 10 + EFFECTS.sealRepair(level),
      shield: EFFECTS.sealShield(level),
    });
  });
});

describe('Crack Down', () => {
  const used = () =>
    duel({
      powers: { 'crack-down': 4 },
      cracks: [crack('lime', MIDFIELD), crack('rose', HOME, { cells: 3 })],
    })
      .roll('blank')
      .send('crackDown');

  it('also seals the nearest crack, once a round', () => {
    expect(used().battle.crackCells).toMatchObject([{ color: 'lime' }]);
    expect(used().nextTurn().roll('blank').refusal('crackDown')).toMatch(/once a round/);
  });

  it('carries its count into the next round, and is ready again', () => {
    const game = used().win().send('continue').send('startRound');
    expect(Math.min(...game.battle.crackCells.map(({ y }) => y))).toBeGreaterThanOrEqual(GRID.rows - 4);
    expect(game.wait().roll('blank').view.player.crackDown.refusal).toBeNull();
  });
});

it('Crack Matcher acts on the tint that a shot queues', () => {
  const game = duel({ powers: { 'crack-matcher': 4 }, cracks: [crack('lime', MIDFIELD)] });
  expect(game.nextTurn().nextTurn().nextTurn().view.battle.tints).toEqual(['lime', 'lime', 'lime']);
});
