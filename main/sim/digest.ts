import type { RunState } from './model/state';

/**
 * The few things that any difference in play soon shows in. Check values hash this and not the state, whose shape is
 * therefore free to change. This is not: stored replays depend on it.
 */
export const digestOf = ({ tick, round, phase, seats, battle, streams, descent }: RunState): unknown[] => [
  tick,
  round,
  phase.kind,
  [streams.dice, streams.tints, streams.wind, streams.growth, streams.ai],
  seats.map(({ kit }) => kit && [kit.money, kit.madness, kit.nerve, kit.stats.totalDamageDealt]),
  battle && [
    battle.wind,
    battle.bodies.map(({ x, y, health, shield }) => [x, y, health, shield]),
    battle.crackCells.map(({ id }) => id),
    battle.objects.map(({ x, y }) => [x, y]),
    battle.terrain.surface,
  ],
  ...(descent ? [descent.hull, descent.relics, descent.route, seats[0]?.kit?.rig] : []),
];
