import { cellCentre } from '@shared/content/cracks';
import { ARENAS, BOSS_CLOCK_MS, BOSSES } from '@shared/content/descent/bosses';
import { FOES } from '@shared/content/descent/foes';
import { describe, expect, it } from 'vitest';
import { placeOf } from '../../cracks/graph';
import { onTheMap } from '../../testing/descent';

/** In its own arena, in still air, against a player who will last. */
function facing(boss, options = {}) {
  const act = FOES[ARENAS[boss].parts[0].form].act;
  const game = onTheMap({ act, ...options }).meet([boss], { kind: 'boss' });
  game.battle.terms.windRange = game.battle.wind = 0;
  game.battle.nextRootAtMs = Number.MAX_SAFE_INTEGER;
  Object.assign(game.tank, { health: 900, maxHealth: 900 });
  game.tank.conditions = ['warded'];
  return game.wait();
}

const part = (game, form) => game.foes.find((body) => body.form === form);
const stage = (game) => game.view.battle.boss.stage;
const kinds = (game, body) => game.shown(body).foe.deeds.map(({ kind }) => kind);
const lob = (game, mark, elevation = 50) => game.fire('basic', game.aimAt(mark, { elevation }));

function wornTo(game, share) {
  game.enemy.health = Math.floor(game.enemy.maxHealth * share);
  return game.exchange();
}

function shootCrack(game, cellId, isSealing, elevation = 50) {
  const { color } = game.battle.crackCells.find(({ id }) => id === cellId);
  game.player.tints[0] = isSealing ? color : color === 'cyan' ? 'rose' : 'cyan';
  return lob(game, cellCentre(placeOf(cellId)).x, elevation);
}

it('a boss has a longer pressure clock', () => {
  const game = facing('dreadnought').exchange();
  expect(game.view.battle.pressure).toBeCloseTo(game.view.tuning.clock.exchangeMs / BOSS_CLOCK_MS);
});

describe('the Dreadnought', () => {
  it('loses a weapon, some armour and some hull with each turret', () => {
    const game = facing('dreadnought');
    const [cannon, { guardPerTurret, magazine }] = [part(game, 'dreadnought-cannon'), BOSSES.dreadnought];
    expect(game.shown().armour.blocked).toBeCloseTo(3 * guardPerTurret);
    cannon.health = 1;
    expect(lob(game, cannon).shown().armour.blocked).toBeCloseTo(2 * guardPerTurret);
    expect(game.enemy.maxHealth - game.enemy.health).toBeGreaterThanOrEqual(magazine);
    expect(
      game
        .exchange()
        .seen('fired')
        .map(({ tank }) => game.battle.bodies[tank].form),
    ).toEqual([undefined, 'dreadnought-mortar']);
  });

  it('at ramming speed has no armour, carries its turrets along, and rams for the figure shown', () => {
    const game = wornTo(facing('dreadnought', { relics: ['voodoo-doll'] }), 0.5);
    const mortar = part(game, 'dreadnought-mortar');
    expect([stage(game), game.shown().armour.blocked]).toEqual(['ramming', 0]);
    expect(game.exchange().enemy.x).toBe(ARENAS.dreadnought.lair - BOSSES.dreadnought.speed);
    expect([mortar.x, mortar.y]).toEqual([game.enemy.x, game.enemy.y - game.enemy.frame.height]);
    for (const turret of game.foes.slice(1))
      Object.assign(turret, { lostTo: 'shell', mind: { ...turret.mind, isMourned: true, deeds: [] } });
    for (let turn = 0; turn < 4 && game.deedOf('ram').damage === 0; turn++) game.exchange();
    const { health } = game.tank;
    expect(health - game.exchange().tank.health).toBe(BOSSES.dreadnought.ram);
    expect(game.state.seats[0].effects.find(({ id }) => id === 'voodoo-doll').spent).toBe(
      BOSSES.dreadnought.ram,
    );
  });
});

describe('the Rig', () => {
  it('while it drills is hurt far more by its own crack than from above, and drills another', () => {
    const game = facing('rig');
    const above = lob(game.fork(), { x: game.enemy.x - 84, y: game.enemy.y - 20 }, 30).report.damage;
    const bore = game
      .seen('crackRooted')
      .findLast(({ at }) => Math.abs(at.x - game.deedOf('plant').at.x) <= 16);
    game.player.tints[0] = bore.color === 'cyan' ? 'rose' : 'cyan';
    expect(lob(game, game.enemy.x - 110).damageTo(game.enemy, 'rupture')).toBeGreaterThan(3 * above);
    expect(
      game
        .exchange()
        .seen('deedDone')
        .map(({ deed }) => deed.kind),
    ).toEqual(['plant', 'heal']);
  });

  it('shows no drilling once its bore has no room for another crack', () => {
    const game = facing('rig');
    const drills = Array.from({ length: 8 }, () => {
      const deed = game.deedOf('plant');
      game.events = [];
      game.exchange();
      const isDone = game.seen('deedDone').some((event) => event.deed.kind === 'plant');
      if (isDone) expect(game.seen('crackRooted').map(({ color }) => color)).toContain(deed.tint);
      return isDone;
    });
    expect([drills[0], drills.at(-1)]).toEqual([true, false]);
  });

  it('in a blowout has no casing, and drills under the player', () => {
    const game = wornTo(facing('rig'), 0.4).exchange();
    expect([stage(game), game.shown().armour.topBlocked, game.deedOf('plant').at.x]).toEqual([
      'blowout',
      0,
      game.tank.x,
    ]);
  });
});

describe('the Choir', () => {
  it('shields each singer while a crack of its tint stands, and sings a lost one back', () => {
    const game = facing('choir');
    const { tint } = game.shown().foe;
    const guards = () => game.foes.map((singer) => game.shown(singer).armour.blocked);
    const { guard } = BOSSES.choir;
    expect(guards()).toEqual([guard, guard, guard]);
    shootCrack(game, game.battle.crackCells.find(({ color }) => color === tint).id, true, 35);
    expect(guards()).toEqual([0, guard, guard]);
    expect(game.exchange().exchange().deedOf('plant').tint).toBe(tint);
    expect(game.exchange().shown().foe.ward).toEqual({ tint });
  });

  it('comes down for a dirge when one is lost, where ruptures hurt double', () => {
    const game = facing('choir');
    game.enemy.health = 1;
    const alto = part(lob(game, game.enemy, 40).exchange(), 'choir-alto');
    expect([stage(game), alto.y]).toEqual(['dirge', game.groundAt(alto.x)]);
    expect(game.shown(alto).armour).toMatchObject({
      blocked: 0,
      topBlocked: BOSSES.choir.guard,
      ruptureBlocked: -1,
    });
  });
});

describe('the Wyrm', () => {
  it('comes out of the crack that it showed two turns before, and its tail follows', () => {
    const game = facing('wyrm');
    const [{ x }, { to, tint }] = [game.enemy, game.deedOf('tunnel')];
    expect(game.player.tints.slice(0, 2)).toContain(tint);
    expect(game.exchange().enemy.x).toBe(x);
    expect([game.exchange().enemy.x, part(game, 'wyrm-tail').x]).toEqual([to.x, x]);
  });

  it('is stranded for two turns by a seal, but not by a rupture', () => {
    const game = facing('wyrm');
    const { cellId } = game.deedOf('tunnel');
    expect(shootCrack(game.fork(), cellId, false).shown().foe.pose).toBe('plain');
    shootCrack(game, cellId, true);
    const guards = [1, 2, 3].map(() => game.exchange().shown().armour.blocked);
    expect(guards).toEqual([BOSSES.wyrm.strandedGuard, BOSSES.wyrm.strandedGuard, BOSSES.wyrm.guard]);
    expect(game.seen('fired').filter(({ tank }) => tank === 1)).toEqual([]);
  });

  it('in a frenzy has no scales, and comes up near the player every turn', () => {
    const game = wornTo(facing('wyrm'), 0.5).exchange();
    const { to, turns } = game.deedOf('tunnel');
    expect([stage(game), game.shown().armour.blocked, turns]).toEqual(['frenzy', 0, 0]);
    expect(Math.abs(to.x - game.tank.x)).toBeLessThan(BOSSES.wyrm.range.frenzy[1] + 32);
  });
});

describe('the Eye', () => {
  it('opens wider to the mad, and is hurt more for it', () => {
    const [sane, mad] = [5, 18].map((madness) => facing('eye', { madness }));
    expect(mad.shown().foe.openness).toBeGreaterThan(2 * sane.shown().foe.openness);
    expect(lob(mad, mad.enemy).damageTo(mad.enemy, 'shell')).toBeGreaterThan(
      2 * lob(sane, sane.enemy).damageTo(sane.enemy, 'shell'),
    );
    expect(kinds(sane.exchange())).toEqual(['madden']);
  });

  it('blinking, stands on the ground and is shut to all but ruptures every other turn', () => {
    const game = wornTo(facing('eye'), 0.5);
    expect([stage(game), game.enemy.frame.stance, kinds(game)]).toEqual([
      'blinking',
      'rooted',
      ['fire', 'plant'],
    ]);
    expect(game.exchange().shown()).toMatchObject({
      foe: { pose: 'shut', openness: 0 },
      armour: { topBlocked: 1, ruptureBlocked: 0 },
    });
    expect(game.exchange().shown().foe.pose).toBe('plain');
  });
});

describe('the Sleeper', () => {
  it('dreaming, is torn when a tentacle loses its crack', () => {
    const game = facing('sleeper');
    const tentacle = part(game, 'sleeper-tentacle');
    expect(game.shown().armour.blocked).toBe(BOSSES.sleeper.guard);
    game.player.tints[0] = tentacle.mind.tint;
    lob(game, tentacle.x - 34);
    expect([game.shown(tentacle).health, game.enemy.maxHealth - game.enemy.health]).toEqual([
      0,
      BOSSES.sleeper.tear,
    ]);
  });

  it('moves the ground as it breathes, and the player with it', () => {
    const game = facing('sleeper');
    for (const { mind } of game.foes) mind.deeds = mind.deeds.filter(({ kind }) => kind === 'breathe');
    const { y } = game.tank;
    expect(game.exchange().tank.y).toBeLessThan(y);
    expect([game.deedOf('breathe').rise, game.tank.y - game.groundAt(game.tank.x)]).toEqual([
      -BOSSES.sleeper.breath,
      expect.closeTo(0, -1),
    ]);
  });

  it('stirring, gapes whenever the ground has sunk', () => {
    const game = wornTo(facing('sleeper'), 0.6);
    const guards = [game.shown().armour.blocked, game.exchange().shown().armour.blocked];
    expect([stage(game), ...guards]).toEqual([
      'stirring',
      BOSSES.sleeper.guard,
      expect.closeTo(BOSSES.sleeper.gapingGuard),
    ]);
  });

  it('awake, has no guard and calls to the mind', () => {
    const game = wornTo(facing('sleeper'), 0.25);
    expect([stage(game), game.shown().armour.blocked, kinds(game)]).toEqual([
      'awake',
      0,
      ['fire', 'madden', 'breathe'],
    ]);
  });
});
