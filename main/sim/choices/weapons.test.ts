// Each weapon has a situation in which what it gains over the Basic Shot is worth its price.
import { WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { expectWorth, SLOT } from '../testing/choices';
import { bestExpected, damageTable, mean } from '../testing/gunnery';
import {
  armed,
  AWAY,
  block,
  crack,
  HOME,
  LEVEL,
  MIDFIELD,
  seeds,
  through,
  TOUGH,
  worthyCrack,
} from '../testing/scenes';

/** Ground that is `height` above the enemy's at `reach` to either side of it. */
const around = (reach, height) =>
  through([AWAY - reach, height], [AWAY - 30, 0], [AWAY + 30, 0], [AWAY + reach, height]);
const VALLEY = { ground: around(220, 110) };
const PIT = { ground: block(AWAY - 50, AWAY + 50, -120) };
const WALLED = { ground: block(AWAY - 70, AWAY - 40, 200) };
const BURIED = { ground: block(AWAY - 200, AWAY + 200, 90), enemy: { y: LEVEL } };
const DEEP = { ground: block(AWAY - 250, AWAY + 250, 60), enemy: { y: LEVEL + 130 } };
const CLOSE = { tank: { x: AWAY - 350 } };
const CRACKED = {
  cracks: [1, 2].map((depth) => crack('cyan', AWAY - 96, { cells: 7, depth, heading: 'right' })),
};
const HILLTOP = { ground: around(160, -140) };
const TOWER = { ground: block(AWAY - 70, AWAY + 70, 200) };
const LEDGE = { ground: (x) => (x < AWAY + 60 ? LEVEL - 100 : LEVEL + 200) };
const LATE = { round: 15, nerve: 0, tank: TOUGH };
const GOOD_ROLL = ['success', 'success', 'success'];

const rolled = (weapon, { dice = GOOD_ROLL, ...scene } = {}) => armed(weapon, scene).roll(...dice);

/** Expected damage, when shots fall within ±`error` of the best point of aim. */
const damage = (scene, error, winds) => (weapon) =>
  bestExpected(damageTable(rolled(weapon, scene), weapon, winds), error);

/** Less what the enemy's answer does. */
const safety = (scene, loaded, marks) => (weapon) =>
  -mean(
    marks.flatMap((mark) =>
      seeds(3).map((seed) => {
        const game = armed(weapon, { ...LATE, seed, ...scene });
        Object.assign(game.brain, loaded);
        return TOUGH.health - game.fireAt(mark, weapon).enemyTurn().tank.health;
      }),
    ),
  );

/** With a Basic Shot of another tint to follow. */
const inTwoShots = (scene, first, second) => (weapon) => {
  const game = rolled(weapon, scene).fireAt(first, weapon).nextTurn();
  return game.roll(...GOOD_ROLL, 'elder').fireAt(second, 'basic', 'rose').player.stats.totalDamageDealt;
};

const sanity = (game) => -SLOT * game.player.madness;
const NUKE = { loaded: 'nuke', ring: { x: HOME, y: LEVEL } };

// prettier-ignore
const SITUATIONS = [
  ['tracer', 'finding the range under All In', (weapon) => mean(seeds(6).map((seed) => {
    const game = armed(weapon, { seed, challenge: 'all-in', madness: 17 });
    if (weapon !== 'tracer') game.send('roll', { black: 3 });
    return sanity(game.fireAt(MIDFIELD, weapon));
  }))],
  ['missile', 'on open ground', damage({}, 40)],
  ['siege-shell', 'the wind is misread', damage(PIT, 0, [-2, 0, 2])],
  ['seeker', 'the aim is wild', damage(CLOSE, 160)],
  ['roller', 'the enemy is in a valley', damage(VALLEY, 160)],
  ['heavy-roller', 'the aim is wild, over flat ground', damage({}, 100)],
  ['digger', 'the enemy is buried', damage(BURIED, 40)],
  ['heavy-digger', 'the enemy is deep underground', damage(DEEP, 40)],
  ['leapfrog', 'the enemy is behind a wall', damage(WALLED, 60)],
  ['cluster', 'the enemy is in a pit', damage(PIT, 0)],
  ['mirv', 'the aim is true', damage({}, 20)],
  ['hydra', 'the enemy is on a hilltop', damage(HILLTOP, 60)],
  ['air-strike', 'the enemy is behind a wall', damage(WALLED, 40)],
  ['napalm', 'the enemy is in a valley', damage(VALLEY, 100)],
  ['beam', 'the enemy is inside a mountain', damage({ ...BURIED, ground: block(700, 1500, 220) }, 20)],
  ['dirt-ball', 'a nuke is aimed', safety({}, NUKE, [AWAY - 50, AWAY, AWAY + 50])],
  ['rampart', 'a nuke is aimed', safety({}, NUKE, [AWAY - 45])],
  ['excavator', 'the enemy is on a pillar, and the roll is blank', damage({ ground: block(AWAY - 30, AWAY + 30, 200), dice: ['blank'] }, 60)],
  ['sealant', 'two large cracks have other tints', (weapon) => {
    const cracks = [worthyCrack('rose', MIDFIELD - 96), worthyCrack('lime', MIDFIELD + 64)];
    return sanity(armed(weapon, { madness: 18, cracks }).fireAt(MIDFIELD, weapon));
  }],
  ['fault-seed', 'no crack is near the enemy', inTwoShots({}, AWAY - 60, AWAY - 60)],
  ['quake', 'the cracks under the enemy have the shell’s tint', damage(CRACKED, 160)],
  ['void-shell', 'madness is wanted', damage({}, 20)],
  ['mini-nuke', 'the enemy is in a pit', damage(PIT, 20)],
  ['nuke', 'the enemy is strong, and the roll good', damage({ dice: [...GOOD_ROLL, 'success', 'success'] }, 20)],
  ['gambit', 'the roll is great', damage({ dice: [...GOOD_ROLL, 'success', 'success'] }, 20)],
  ['omen', 'elder signs show', damage({ dice: ['success', 'elder', 'success-elder', 'elder'] }, 20)],
  ['fever', 'the mind is nearly gone', damage({ madness: 19 }, 20)],
  ['lullaby', 'the enemy would roll two tentacles', (weapon) =>
    sanity(armed(weapon, { ...LATE, madness: 17 }).hit(weapon).enemyHits('tentacle', 'tentacle'))],
  ['conductor', 'the aim is wild, and a crack leads to the enemy', damage(CRACKED, 160)],
  ['dye', 'small cracks that touch would pay as one', (weapon) => {
    const cracks = ['rose', 'lime', 'amber'].map((tint, column) => crack(tint, MIDFIELD + 32 * column, { cells: 3, depth: 2 }));
    return sanity(armed(weapon, { madness: 18, cracks }).fireAt(MIDFIELD, weapon).nextTurn().fireAt(MIDFIELD));
  }],
  ['taproot', 'both shots fall far short', inTwoShots({}, AWAY - 200, AWAY - 200)],
  ['geyser', 'cracks lie under the enemy', damage(CRACKED, 40)],
  ['fan', 'the enemy is near', damage(CLOSE, 20)],
  ['boomerang', 'the enemy is close behind a wall', damage({ ...WALLED, ...CLOSE }, 20)],
  ['grenade', 'the enemy is in a valley', damage(VALLEY, 100)],
  ['mole', 'the enemy is behind a wall', damage(WALLED, 100)],
  ['mudslide', 'a nuke is aimed from a valley', safety(VALLEY, NUKE, [AWAY - 150, AWAY + 150])],
  ['shaft', 'the enemy stands on a tower', damage(TOWER, 20)],
  ['landslide', 'the enemy is in a valley', damage(VALLEY, 100)],
  ['ram', 'the enemy stands at a ledge', damage(LEDGE, 20)],
  ['jammer', 'a nuke is aimed', safety({}, NUKE, [AWAY])],
  ['siphon', 'the enemy has a shield', (weapon) => {
    const { report, tank } = rolled(weapon, { enemy: { shield: 70 } }).hit(weapon);
    return report.damage + tank.shield;
  }],
  ['mine', 'a shot falls a little short', (weapon) =>
    rolled(weapon).fireAt(AWAY - 70, weapon).enemyFiresAt(MIDFIELD).wait().player.stats.totalDamageDealt],
  ['gravity-well', 'the next shot goes wide', (weapon) => mean([60, 75, 90].map((wide) => inTwoShots({}, AWAY, AWAY + wide)(weapon)))],
];

it('has a situation for every weapon on sale', () => {
  expect(['basic', ...SITUATIONS.map(([weapon]) => weapon)]).toEqual(WEAPON_IDS);
});

it.each(SITUATIONS)('%s earns its price when %s', (weapon, _, score) => {
  const { price, pack } = WEAPONS[weapon];
  expectWorth(score(weapon) - score('basic'), price / pack);
});
