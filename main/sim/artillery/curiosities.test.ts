// What each weapon with a trick of its own does, as its card says.
import { JAMMED_FORCE } from '@shared/content/conditions';
import { FIELD_HEIGHT } from '@shared/content/field';
import { WEAPONS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import { armed, AWAY, block, crack, HOME, LEVEL, MIDFIELD, through } from '../testing/scenes';

const blasts = (game) => game.seen('blast').map(({ at }) => at);
const struck = (game) => game.damageTo(game.enemy, 'shell');
const TOWARDS_ENEMY = crack('cyan', AWAY - 288, { cells: 10, heading: 'right' });

describe('dice and madness', () => {
  it.each([0, 1, 4])('Gambit with %i successes has a warhead for each, and at least one', (successes) => {
    const game = armed('gambit').roll('blank', ...Array(successes).fill('success'));
    expect(blasts(game.fireAt(MIDFIELD, 'gambit'))).toHaveLength(Math.max(1, successes));
  });

  it('Omen grows with elder signs, and Fever with madness', () => {
    const { omen, fever } = WEAPONS;
    expect(struck(armed('omen').roll('elder', 'elder').hit('omen'))).toBe(
      omen.damage + 2 * omen.scaling.damage,
    );
    expect(struck(armed('fever', { madness: 15 }).hit('fever'))).toBe(
      fever.damage + 15 * fever.scaling.damage,
    );
  });

  it('Lullaby skips one dread roll', () => {
    const game = armed('lullaby', { nerve: 0 }).hit('lullaby');
    expect(game.enemyHits('tentacle').player.madness).toBe(1);
    expect(game.nextTurn().enemyHits('tentacle').player.madness).toBe(2);
  });
});

describe('cracks', () => {
  it('Conductor bursts at the end of the crack that is nearest the enemy', () => {
    const game = armed('conductor', { cracks: [TOWARDS_ENEMY] }).fireAt(AWAY - 300, 'conductor');
    expect(blasts(game)[0].x).toBe(AWAY);
    expect(struck(game)).toBeGreaterThan(20);
  });

  it('Dye merges the cracks that touch', () => {
    const cracks = [crack('rose', MIDFIELD, { cells: 3 }), crack('lime', MIDFIELD + 32, { cells: 3 })];
    const game = armed('dye', { cracks }).fireAt(MIDFIELD, 'dye');
    expect(game.view.battle.wholeCracks).toMatchObject([{ color: 'cyan', size: 6 }]);
  });

  it('Taproot grows a crack to the enemy, which the same aim ruptures', () => {
    const game = armed('taproot').fireAt(AWAY - 200, 'taproot');
    expect(game.report.damage).toBe(0);
    expect(
      game
        .nextTurn()
        .roll('elder')
        .fireAt(AWAY - 200, 'basic', 'rose').report.ruptureDamage,
    ).toBeGreaterThan(20);
  });

  it('Geyser seals any tint, and throws a shell for each cell', () => {
    const game = armed('geyser', { cracks: [crack('rose', MIDFIELD, { cells: 4 })] }).fireAt(
      MIDFIELD,
      'geyser',
    );
    expect([game.cracks, game.report.cracksSealed, blasts(game).length]).toEqual([0, 1, 5]);
  });
});

describe('flight', () => {
  it('Fan lands short, true and long', () => {
    const game = armed('fan');
    const landed = blasts(game.fire('fan', game.aimAt(AWAY - 150, { elevation: 60 }))).map(({ x }) => x);
    const [short, middle, long] = landed.sort((a, b) => a - b);
    expect(middle).toBeCloseTo(AWAY - 150, -2);
    expect(Math.min(middle - short, long - middle)).toBeGreaterThan(10);
  });

  it('Boomerang comes down going backwards', () => {
    const game = armed('boomerang');
    const { trail } = game.fire('boomerang', { angle: 65, power: 80 }).tank;
    expect(blasts(game)[0].x).toBeLessThan(Math.max(...trail.filter((_, index) => index % 2 === 0)) - 100);
  });

  it('Grenade bounces on until its fuse ends', () => {
    const game = armed('grenade').fireAt(MIDFIELD, 'grenade');
    expect(game.seen('touchedDown').length).toBeGreaterThan(1);
    expect(blasts(game)[0].x).toBeGreaterThan(MIDFIELD + 50);
  });

  it('Mole passes under a wall, and comes up beneath the tank', () => {
    const game = armed('mole', { ground: block(AWAY - 90, AWAY - 50, 200) }).fireAt(AWAY - 180, 'mole');
    expect([struck(game) > 20, game.groundAt(AWAY - 70)]).toEqual([true, LEVEL - 200]);
  });
});

describe('ground', () => {
  it('Mudslide runs into a hollow, and buries the tank there', () => {
    const ground = through([AWAY - 200, 120], [AWAY - 30, 0], [AWAY + 30, 0], [AWAY + 200, 120]);
    const game = armed('mudslide', { ground }).fireAt(AWAY - 150, 'mudslide');
    expect(game.groundAt(AWAY)).toBeLessThan(game.enemy.y - 60);
  });

  it('Shaft drops a tank to bedrock', () => {
    const game = armed('shaft').hit('shaft');
    expect([game.enemy.y, game.groundAt(AWAY - 60)]).toEqual([FIELD_HEIGHT, LEVEL]);
    expect(game.report.fallDamage).toBeGreaterThan(40);
  });

  it('Landslide crushes a tank at the foot of a slope, and drops one from the top', () => {
    const [foot, top] = [-1, 1].map((rise) =>
      armed('landslide', { ground: through([AWAY - 120, -rise * 140], [AWAY - 40, 0]) }).fireAt(
        AWAY - 90,
        'landslide',
      ),
    );
    expect([struck(foot), top.report.fallDamage > 0]).toEqual([WEAPONS.landslide.damage, true]);
  });
});

describe('on tanks', () => {
  it('Ram knocks a tank off a ledge, or into a crack', () => {
    const rammed = (scene) => armed('ram', scene).fireAt(AWAY - 40, 'ram').report;
    expect(rammed({ ground: block(AWAY + 60, 1600, -200) }).fallDamage).toBeGreaterThan(20);
    expect(rammed({ cracks: [crack('rose', AWAY + 128, { cells: 3 })] }).ruptureDamage).toBeGreaterThan(0);
  });

  it('Jammer weakens the next shot alone, and shows it', () => {
    const game = armed('jammer').hit('jammer');
    expect(game.view.battle.tanks[1].conditions).toEqual(['jammed']);
    expect(game.enemyHits().report.damage).toBe(Math.round(WEAPONS.basic.damage * JAMMED_FORCE));
    expect(game.enemy.conditions).toEqual([]);
  });

  it('Siphon takes shield for the shield, and health for the hull', () => {
    const { tank } = armed('siphon', { tank: { health: 50 }, enemy: { shield: 11 } }).hit('siphon');
    expect([tank.shield, tank.health]).toEqual([11, 50 + Math.round((WEAPONS.siphon.damage - 11) / 2)]);
  });
});

describe('left on the field', () => {
  it('Mine waits, and goes off as an exchange ends with a tank near, for whoever laid it', () => {
    const far = armed('mine', { tank: { health: 1000 } })
      .fireAt(MIDFIELD, 'mine')
      .wait();
    const near = armed('mine').fireAt(AWAY - 50, 'mine');
    expect([far.battle.objects.length, struck(near)]).toEqual([1, 0]);
    near.enemyFiresAt(HOME - 200).wait();
    expect([near.battle.objects, near.player.stats.totalDamageDealt > 20]).toEqual([[], true]);
  });

  it('Gravity Well draws a wide shot in, for two more exchanges', () => {
    const game = armed('gravity-well').fireAt(MIDFIELD, 'gravity-well').nextTurn();
    const { x } = game.predict('basic', game.aimAt(MIDFIELD + 150)).shot.impact;
    expect(x).toBeLessThan(MIDFIELD + 100);
    expect([1, 2].map(() => game.nextTurn().battle.objects.length)).toEqual([1, 0]);
  });
});
