// Each weapon has a situation in which it beats every weapon that costs no more a shot, or all of them.
import { SEAL } from '@shared/content/cracks';
import { WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { expectBest } from '../testing/choices';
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

const costOf = (weapon) => WEAPONS[weapon].price / (WEAPONS[weapon].pack || 1);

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

/** Expected damage, when shots fall within ±`error` of the best point of aim. */
const damage = (scene, error, winds) => (weapon) =>
  bestExpected(damageTable(armed(weapon, scene), weapon, winds), error);

const bestOf = (options, score) => Math.max(...options.map(score));

/** Less damage taken from the enemy's answer is better. */
function safety(weapon, scene, loaded, marks) {
  const taken = marks.map((mark) => {
    const game = armed(weapon, { round: 9, nerve: 0, tank: TOUGH, ...scene });
    Object.assign(game.brain, loaded);
    return TOUGH.health - game.fireAt(mark, weapon).enemyTurn().tank.health;
  });
  return -mean(taken);
}

const ALL = true;

// prettier-ignore
const SITUATIONS = [
  ['basic', 'the enemy is on its last point of health: money spent on the kill', (weapon) =>
    armed(weapon, { enemy: { health: 1 } }).hit(weapon).report.killed ? -costOf(weapon) : -Infinity, ALL],
  ['tracer', 'ranging at slot 20 under All In: chance to live', (weapon) => mean(seeds(4).map((seed) => {
    const game = armed(weapon, { seed, challenge: 'all-in', madness: 20 });
    if (weapon !== 'tracer') game.send('roll', { black: 3 });
    return Number(game.fireAt(MIDFIELD, weapon).phase !== 'finale');
  })), ALL],
  ['missile', 'open ground and a fair aim: damage', damage({}, 40)],
  ['siege-shell', 'a true aim in a misread wind: damage', damage(PIT, 0, [-2, 0, 2])],
  ['seeker', 'a wild aim at close range: damage', damage(CLOSE, 160)],
  ['roller', 'a wild aim at an enemy in a valley: damage', damage(VALLEY, 160)],
  ['heavy-roller', 'a wild aim over flat ground: damage', damage({}, 160)],
  ['digger', 'a buried enemy: damage', damage(BURIED, 40)],
  ['heavy-digger', 'an enemy deep underground: damage', damage(DEEP, 40)],
  ['leapfrog', 'a poor aim at an enemy behind a wall: damage', damage(WALLED, 100)],
  ['cluster', 'a true aim into a pit, at slot 20: damage by a shot that the player survives', (weapon) =>
    armed(weapon, { madness: 20 }).miss(weapon).phase === 'finale' ? 0 : damage(PIT, 0)(weapon)],
  ['mirv', 'a true aim on open ground: damage', damage({}, 20)],
  ['hydra', 'a poor aim at an enemy on a hilltop: damage', damage({ ground: around(160, -140) }, 60)],
  ['air-strike', 'a wild aim at an enemy behind a wall: damage', damage(WALLED, 160)],
  ['napalm', 'a poor aim at an enemy in a valley: damage', damage(VALLEY, 100)],
  ['beam', 'an enemy inside a mountain: damage', damage({ ...BURIED, ground: block(700, 1500, 220) }, 20)],
  ['dirt-ball', 'a nuke is aimed, and the aim is poor: damage then taken', (weapon) =>
    safety(weapon, {}, { loaded: 'nuke', ring: { x: HOME, y: LEVEL } }, [AWAY - 50, AWAY, AWAY + 50])],
  ['rampart', 'a roller is loaded, and the ground slopes to the player: damage then taken', (weapon) =>
    bestOf([HOME + 70, AWAY - 70], (mark) => mean(seeds(3).map((seed) =>
      safety(weapon, { seed, ground: through([HOME + 30, 0], [AWAY - 100, 150]) }, { loaded: 'roller' }, [mark]))))],
  ['excavator', 'the player is buried: damage by the next shot, less any to oneself', (weapon) => {
    const scene = { ground: block(HOME - 90, HOME + 90, 150), tank: { y: LEVEL, ...TOUGH }, stock: { parachute: 1 } };
    const game = armed(weapon, scene).fire(weapon, { angle: 60, power: 70 });
    const cost = game.report.selfDamage;
    return game.nextTurn().hit().report.damage - cost;
  }],
  ['sealant', 'two large cracks of other tints, late on the track: madness healed', (weapon) => {
    const cracks = [worthyCrack('rose', MIDFIELD - 96), worthyCrack('lime', MIDFIELD + 64)];
    return (18 - armed(weapon, { madness: 18, cracks }).fireAt(MIDFIELD, weapon).player.madness) / SEAL.madnessHealed;
  }, ALL],
  ['fault-seed', 'no crack near the enemy: damage, with a Basic Shot of another tint to follow', (weapon) => {
    const game = armed(weapon).hit(weapon).nextTurn().roll('elder');
    return game.fireAt(game.enemy, 'basic', 'rose').player.stats.totalDamageDealt;
  }],
  ['quake', 'a wild aim, and cracks of the shell’s own tint under the enemy: damage', damage(CRACKED, 160)],
  ['void-shell', 'a true aim, with madness to spare: damage', damage({}, 20)],
  ['mini-nuke', 'a fair aim into a pit: damage', damage(PIT, 20)],
  ['nuke', 'a poor aim on open ground: damage', damage({}, 100), ALL],
];

it('has a situation for every weapon', () => {
  expect(SITUATIONS.map(([weapon]) => weapon)).toEqual(WEAPON_IDS);
});

it.each(SITUATIONS)('%s is best when %s', (weapon, _, score, againstAll) => {
  const rivals = WEAPON_IDS.filter((rival) => againstAll === ALL || costOf(rival) <= costOf(weapon));
  expectBest(weapon, rivals, score);
});
