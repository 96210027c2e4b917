// What each mod's card says.
import { MOD_FIGURES, MOD_IDS } from '@shared/content/descent/mods';
import { RACK_WEAPONS } from '@shared/content/descent/tuning';
import { WEAPONS } from '@shared/content/weapons';
import { say } from '@shared/messages';
import { describe, expect, it } from 'vitest';
import { skirmish } from '../testing/descent';
import { AWAY, through, TOUGH } from '../testing/scenes';
import { fitted, misfitOf } from './mods';

const fitWith = (mods, { weapon = 'missile', ...options } = {}) =>
  skirmish({ rack: { [weapon]: mods }, enemy: TOUGH, ...options });
const MISSILE = WEAPONS.missile.damage;
/** The enemy stands at the bottom. */
const BOWL = through([AWAY - 260, 110], [AWAY - 30, 0], [AWAY + 30, 0], [AWAY + 260, 110]);
const blastsOf = (game) => game.seen('blast').map(({ at }) => at);

it('a Splitter makes three weaker warheads', () => {
  const game = fitWith(['splitter']).hit('missile');
  expect(blastsOf(game)).toHaveLength(3);
  expect(game.seen('damaged')[0].amount).toBeLessThanOrEqual(
    Math.round(MISSILE * MOD_FIGURES.splitter.force),
  );
});

it('a Skipper bounces once, and hits harder', () => {
  const short = fitWith(['skipper']).fireAt(800, 'missile');
  expect(short.seen('touchedDown')).toHaveLength(1);
  expect(blastsOf(short)[0].x).toBeGreaterThan(900);
  expect(fitWith(['skipper']).hit('missile').report.damage).toBe(
    Math.round(MISSILE * MOD_FIGURES.skipper.force),
  );
});

it.each([
  ['drill', 110, {}],
  ['ball-bearing', 200, { ground: BOWL }],
  ['homing-fin', 80, {}],
])('with a %s, a shot that falls %d short still hits', (mod, short, field) => {
  const damageWith = (mods) => fitWith(mods, field).fireAt(AWAY - short, 'missile').report.damage;
  expect(damageWith([])).toBe(0);
  expect(damageWith([mod])).toBeGreaterThan(MISSILE / 2);
});

it('a Gyroscope ignores the wind', () => {
  const damageWith = (mods) => {
    const game = fitWith(mods, { wind: 10 });
    return game.fire('missile', game.aimAt(game.enemy, { wind: 0 })).report.damage;
  };
  expect([damageWith([]), damageWith(['gyro'])]).toEqual([0, Math.round(MISSILE * MOD_FIGURES.gyro.force)]);
});

it.each(['missile', 'beam'])('a Twin Barrel fires a %s twice, for one shot of the rack', (weapon) => {
  const game = fitWith(['twin-barrel'], { weapon });
  game.fire(weapon, weapon === 'beam' ? { angle: 0, power: 100 } : game.aimAt(game.enemy));
  const each = Math.round(WEAPONS[weapon].damage * MOD_FIGURES['twin-barrel'].force);
  expect(game.seen('damaged').map(({ amount }) => amount)).toEqual([each, each]);
  expect(game.player.stock[weapon]).toBe(RACK_WEAPONS[weapon].shots - 1);
});

it('a Prism frees the tint of its own weapon alone', () => {
  const game = fitWith(['prism']).roll('blank');
  expect(game.refusal('fire', { weapon: 'basic', angle: 60, power: 50, tint: 'rose' })).toMatch(/tint/i);
  expect(game.fireAt(800, 'missile', 'rose').seen('fired')[0].tint).toBe('rose');
});

it('a Fault Spike plants a crack of its tint', () => {
  const { battle } = fitWith(['fault-spike'], { tint: 'lime' }).fireAt(800, 'missile');
  expect(battle.crackCells.map(({ color }) => color)).toEqual(
    Array(MOD_FIGURES['fault-spike'].cells).fill('lime'),
  );
});

it('a Piston knocks a tank away from the blast', () => {
  expect(fitWith(['piston']).fireAt(AWAY - 40, 'missile').enemy.x).toBe(AWAY + MOD_FIGURES.piston.distance);
});

it('a Hex doubles the damage for a slot of madness, and the view says so first', () => {
  const game = fitWith(['hex']).roll('blank');
  expect(game.view.player.weapons[1]).toMatchObject({
    figures: { damage: 2 * MISSILE },
    forecast: { certain: 2 },
  });
  game.hit('missile');
  expect([game.report.damage, game.player.madness]).toEqual([2 * MISSILE, 2]);
});

it('a Magazine holds more shots', () => {
  expect(fitWith(['magazine']).player.stock.missile).toBe(
    RACK_WEAPONS.missile.shots + MOD_FIGURES.magazine.shots,
  );
});

describe('together', () => {
  it('a rolling, splitting Napalm rolls in three parts, and each throws its flames', () => {
    const game = fitWith(['ball-bearing', 'splitter'], { weapon: 'napalm', ground: BOWL });
    game.fireAt(AWAY - 170, 'napalm');
    expect(game.seen('touchedDown')).toHaveLength(3);
    expect(blastsOf(game)).toHaveLength(3 * WEAPONS.napalm.blasts);
    expect(game.report.damage).toBeGreaterThan(0);
  });

  it('a rolling Digger rolls to the bottom, and then digs', () => {
    const game = fitWith(['ball-bearing'], {
      weapon: 'digger',
      ground: through([600, 90], [800, 0], [1000, 90]),
    });
    const bottom = game.groundAt(800);
    const [blast] = blastsOf(game.fireAt(700, 'digger'));
    expect(blast.y).toBeGreaterThan(bottom + 20);
  });

  it('the order of the sockets makes no difference', () => {
    expect(fitted(WEAPONS.mirv, ['hex', 'drill', 'skipper'])).toEqual(
      fitted(WEAPONS.mirv, ['skipper', 'drill', 'hex']),
    );
  });

  it.each(MOD_IDS.filter((mod) => mod !== 'magazine'))('%s changes every weapon, or says why not', (mod) => {
    for (const id of Object.keys(RACK_WEAPONS)) {
      const why = misfitOf(WEAPONS[id], mod);
      if (why) expect(say(why)).toMatch(/^[A-Z].*\.$/);
      else expect(fitted(WEAPONS[id], [mod]), id).not.toEqual(WEAPONS[id]);
    }
  });
});
