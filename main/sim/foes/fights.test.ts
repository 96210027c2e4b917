// Every line-up and boss, on the fields that seeds give them.
import { AIM_IDS } from '@shared/content/descent/aims';
import { BESTIARY } from '@shared/content/descent/bestiary';
import { ACT_IDS } from '@shared/content/descent/route';
import { RACK_WEAPONS } from '@shared/content/descent/tuning';
import { sizeOf } from '@shared/content/field';
import { describe, expect, it } from 'vitest';
import { digestOf, isWaiting, runStateSchema } from '..';
import { createStream, pick, randomInt, shuffled } from '../random';
import { onTheMap } from '../testing/descent';
import { predictFromView } from '../testing/prediction';
import { seeds } from '../testing/scenes';

const FIGHTS = ACT_IDS.flatMap((id, index) => {
  const { early, late, bosses } = BESTIARY[id];
  return [
    ...[...early, ...late].map((enemies) => ({ enemies, act: index + 1, kind: 'fight' })),
    ...bosses.map((boss) => ({ enemies: [boss], act: index + 1, kind: 'boss' })),
  ];
});

/** Overload alone drives anyone mad well within this. */
const MOST_EXCHANGES = 40;

const SAVE_EVERY = 3;

const courseOf = ({ state, view }) =>
  JSON.stringify([digestOf(state), view.battle?.tanks.map(({ foe }) => foe?.deeds.map(({ kind }) => kind))]);
const living = (game) => game.battle.bodies.filter(({ lostTo }) => !lostTo);
const hulls = ({ bodies }) => bodies.map(({ x, y, health }) => [x, y, health]);

function overlaps(game) {
  const bodies = living(game);
  const meet = (a, b) =>
    Math.abs(a.x - b.x) < sizeOf(a).halfWidth + sizeOf(b).halfWidth &&
    a.y - sizeOf(a).height < b.y - 0.01 &&
    b.y - sizeOf(b).height < a.y - 0.01;
  return bodies.flatMap((a, index) =>
    bodies.slice(index + 1).flatMap((b) => (meet(a, b) ? [[a.form, b.form]] : [])),
  );
}

function fireAtRandom(game, stream) {
  const { weapon } = pick(
    stream,
    game.roll('success', 'success').view.player.weapons.filter(({ refusal }) => !refusal),
  );
  const { x, y } = pick(
    stream,
    living(game).filter(({ mind }) => mind),
  );
  const aim = game.aimAt({ x: x + randomInt(stream, -50, 50), y }, { elevation: pick(stream, [35, 50]) });
  const { after } = predictFromView(game.state, { weapon, ...aim });
  game.launch(weapon, aim).runUntil(() => game.state.phase.shot.stage.kind === 'resting');
  expect(hulls(game.battle)).toEqual(hulls(after));
}

describe.each(FIGHTS)('$enemies', ({ enemies, act, kind }) => {
  it('ends, plays each shot as predicted, and resumes the same from any tick', () => {
    const seed = enemies.join();
    const stream = createStream(seed);
    const rack = Object.fromEntries(
      shuffled(stream, Object.keys(RACK_WEAPONS))
        .slice(0, 4)
        .map((id) => [id, []]),
    );
    const aim = kind === 'fight' ? pick(stream, [null, null, ...AIM_IDS]) : null;
    const game = onTheMap({ seed, act, rack }).meet(enemies, { kind, aim }).wait();
    while (game.phase === 'roll') {
      expect(game.battle.exchange).toBeLessThan(MOST_EXCHANGES);
      expect(overlaps(game)).toEqual([]);
      fireAtRandom(game, stream);
      if (game.battle.exchange % SAVE_EVERY !== 1) {
        game.exchange();
        continue;
      }
      for (let ticks = randomInt(stream, 0, 320); ticks > 0 && !isWaiting(game.state); ticks--) game.tick();
      if (game.phase === 'roll') continue;
      const resumed = game.fork();
      resumed.state = runStateSchema.parse(resumed.state);
      expect(courseOf(resumed.exchange())).toBe(courseOf(game.exchange()));
    }
    expect(game.descent.fights).toHaveLength(1);
  });
});

it('no field starts one body in another', () => {
  for (const { enemies, act, kind } of FIGHTS)
    for (const seed of seeds(1))
      expect(
        overlaps(onTheMap({ seed, act }).meet(enemies, { kind, aim: kind === 'fight' ? 'beacon' : null })),
      ).toEqual([]);
});

it('a field comes from the seed and the place on the map alone', () => {
  const groundOf = (options, node) => {
    const game = onTheMap(options);
    return game.choose(game.scene.offers[node].id).battle.terrain.surface;
  };
  expect(groundOf({ commander: 'warden', madness: 6 }, 0)).toEqual(groundOf({}, 0));
  expect(groundOf({}, 1)).not.toEqual(groundOf({}, 0));
});
