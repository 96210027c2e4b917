// Any heap of relics, with any mods on any weapons, in any fight.
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { RACK_WEAPONS } from '@shared/content/descent/tuning';
import { expect, it } from 'vitest';
import { applyCommand, isWaiting, rulesetOf, runStateSchema, tick, viewOf } from '../..';
import { solveAim } from '../../ai/solver';
import { predictShot } from '../../artillery/predict';
import { chance, createStream, drawWeighted, pick, randomBetween, randomInt } from '../../random';
import { onTheMap } from '../../testing/descent';
import { seeds } from '../../testing/scenes';

/** Far longer than any fight takes: reaching it means a hang. */
const MOST_STEPS = 60_000;
const LINE_UPS = [
  ...FOE_IDS.filter((id) => id !== 'spotter').map((id) => ({ kind: 'fight', enemies: [id, 'lobber'] })),
  ...RIVAL_IDS.map((id) => ({ kind: 'rival', enemies: [id] })),
  ...BOSS_IDS.map((id) => ({ kind: 'boss', enemies: [id] })),
];

function anyFight(seed, stream) {
  const some = (pool, fewest, most) => drawWeighted(stream, pool, randomInt(stream, fewest, most));
  const rack = Object.fromEntries(
    some(Object.keys(RACK_WEAPONS), 4, 4).map((id) => [id, some(MOD_IDS, 0, 3)]),
  );
  const { kind, enemies } = pick(stream, LINE_UPS);
  const start = { seed, rack, relics: some(RELIC_IDS, 6, 30), act: 3, madness: pick(stream, [1, 8, 15]) };
  return onTheMap(start).meet(enemies, { kind });
}

function decide(game, stream) {
  const { phase, player, battle } = viewOf(game.state);
  if (phase.kind === 'roll') return { type: 'roll', black: phase.mostBlack };
  if (phase.kind === 'levelUp') return { type: 'levelUp', power: phase.choices[0] };
  if (phase.roll.canReroll && chance(stream, 0.4)) return { type: 'reroll', die: 0 };
  if (phase.kind === 'enemyRoll') return { type: 'acceptRoll' };
  const { weapon, figures } = pick(
    stream,
    player.weapons.filter(({ refusal }) => !refusal),
  );
  const foe = battle.tanks.find(({ team, health }) => team !== player.team && health > 0);
  const mark = { x: foe.x + randomBetween(stream, -60, 60), y: foe.y };
  return { type: 'fire', weapon, ...solveAim(game.tank, mark, randomInt(stream, 35, 75), figures, game.sky) };
}

/** By the charge, mods and armour that the view shows. */
function foretell({ state }, { weapon, angle, power }) {
  const { player, battle } = viewOf(state);
  const { mods } = player.weapons.find((slot) => slot.weapon === weapon);
  const charge = { ...player.charge, tint: battle.tints[0], mods };
  const armour = battle.tanks.map((tank) => tank.armour);
  const firing = { owner: player.tank, weapon, aim: { angle, power }, charge, armour };
  const { report } = predictShot(rulesetOf(state.setup.rules), state.battle, firing);
  // A Straitjacket's shield goes up as the shot is paid for, and may save the tank from it.
  return { ...report, selfDamage: expect.any(Number), destroyed: expect.any(Array) };
}

it.each(seeds(Number(process.env.HEAPS ?? 14)))('%s ends, as foretold, and resumes from any save', (seed) => {
  const stream = createStream('heap', seed);
  const game = anyFight(seed, stream);
  const { state } = game;
  let resumed = game.fork().state;
  let foretold;
  for (let steps = 0; state.battle && state.phase.kind !== 'gameOver'; steps++) {
    if (steps > MOST_STEPS) throw new Error(`Stuck in the ${state.phase.kind} phase.`);
    const command = isWaiting(state) ? decide(game, stream) : null;
    if (command?.type === 'fire') foretold = foretell(game, command);
    const [events] = [state, resumed].map((each) =>
      command ? applyCommand(each, command).events : tick(each),
    );
    if (command || chance(stream, 0.01)) resumed = runStateSchema.parse(JSON.parse(JSON.stringify(resumed)));
    for (const { type, report } of events)
      if (type === 'shotResolved' && report.seat === 0) expect(report).toEqual(foretold);
  }
  expect(foretold).toBeDefined();
  expect(JSON.parse(JSON.stringify(resumed))).toEqual(JSON.parse(JSON.stringify(state)));
});
