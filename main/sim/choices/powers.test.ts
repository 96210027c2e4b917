// Each power has a situation in which one more level of it beats one more of any other on offer.
import { aimingArc } from '@shared/ballistics';
import { COMMANDERS } from '@shared/content/commanders';
import { hullCentre } from '@shared/content/field';
import { COMMON_POWERS, EFFECTS, POWER_IDS, SPECIAL_POWERS } from '@shared/content/powers';
import { WEAPONS } from '@shared/content/weapons';
import { distance, minBy } from '@shared/math';
import { expect, it } from 'vitest';
import { applyCommand } from '..';
import { CRACK_GIRTH } from '../artillery/blast';
import { expectBest } from '../testing/choices';
import { mean } from '../testing/gunnery';
import { AWAY, crack, duel, HOME, MIDFIELD, seeds, TOUGH, worthyCrack } from '../testing/scenes';

const HURT = { tank: { health: 40 } };
const SPRAWL = ['rose', 'lime', 'amber'].map((tint, row) =>
  crack(tint, 600, { cells: 16, depth: 3 * row, heading: 'right' }),
);
/** A small crack at hand, so that Crack Down does not reach the one that matters. */
const DECOY = crack('amber', HOME - 160);
const FAULT = [0, 1].map((depth) => crack('rose', AWAY - 160, { cells: 5, depth, heading: 'right' }));

function rerollTentacles(game) {
  while (game.player.nerve > 0 && game.view.phase.roll.tentacles > 0)
    game.send('reroll', { die: game.view.phase.roll.worstDie });
  return game;
}

/** Fires with the power that puts the end of the arc nearest to the enemy. */
function shootByEye(game) {
  const { weapons, arcTicks } = game.view.player;
  const endOf = (aim) => aimingArc(game.tank, aim, weapons[0].figures, game.sky, arcTicks).at(-1);
  const aims = Array.from({ length: 100 }, (_, power) => ({ angle: 25, power }));
  return game.fire(
    'basic',
    minBy(aims, (aim) => distance(endOf(aim), hullCentre(game.enemy))),
  );
}

// prettier-ignore
const SITUATIONS = [
  ['gunnery', 'the player has the range, and a tentacle shows: damage', (turn) => turn({}, 'tentacle').hit().report.damage],
  ['plating', 'the enemy has the range: health left', (turn) => turn().enemyHits().tank.health],
  ['steady-nerve', 'three tentacles show: madness', (turn) => -mean(seeds(6).map((seed) =>
    rerollTentacles(turn({ seed }, 'tentacle', 'tentacle', 'tentacle')).miss().player.madness))],
  ['field-repair', 'a hurt player has the range: health left', (turn) => turn(HURT).hit().tank.health],
  ['slow-cracks', 'large cracks sprawl far off: cells a turn later', (turn) => -mean(seeds(6).map((seed) =>
    turn({ seed, cracks: [DECOY, ...SPRAWL] }).nextTurn().battle.crackCells.length))],
  ['crack-matcher', 'a sealing shot falls a little wide: madness', (turn) => {
    const mark = MIDFIELD - WEAPONS.basic.radius - CRACK_GIRTH - EFFECTS.sealWidening(1) / 2;
    return -turn({ madness: 18, cracks: [DECOY, worthyCrack('cyan', MIDFIELD)] }).fireAt(mark).player.madness;
  }],
  ['crack-down', 'a crack of another tint whispers: madness', (turn) =>
    -turn({ madness: 18, cracks: [crack('rose', HOME)] }).hit().player.madness],
  ['long-sight', 'a near enemy is ranged by the end of the arc alone: damage', (turn) =>
    mean([440, 480, 520].map((range) => shootByEye(turn({ enemy: { ...TOUGH, x: HOME + range } })).report.damage))],
  ['dark-pact', 'a tentacle shows, with no Nerve: madness', (turn) => -turn({ nerve: 0 }, 'tentacle').miss().player.madness],
  ['resonance', 'a crack runs to the enemy: damage', (turn) =>
    turn({ cracks: [DECOY, ...FAULT] }, 'success', 'success').fireAt(AWAY - 160).report.damage],
  ['sanctuary', 'a hurt player seals: health left', (turn) =>
    turn({ ...HURT, cracks: [crack('cyan', MIDFIELD)] }).fireAt(MIDFIELD).tank.health],
];

it('has a situation for every power', () => {
  expect(SITUATIONS.map(([power]) => power)).toEqual(POWER_IDS);
});

it.each(SITUATIONS)('%s is best when %s', (power, _, measure) => {
  const [commander, { special }] = Object.entries(COMMANDERS).find(
    ([, each]) => each.special === power || !SPECIAL_POWERS.includes(power),
  );
  const score = (raised) =>
    measure((scene, ...faces) => {
      const powers = { [raised]: raised === special ? 2 : 1 };
      const game = duel({ commander, powers, enemy: TOUGH, ...scene }).roll('blank', ...faces);
      applyCommand(game.state, { type: 'crackDown' });
      return game;
    });
  expectBest(power, [special, ...COMMON_POWERS], score);
});
