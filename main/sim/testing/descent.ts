// Where tests of the Descent begin: on the map, in a scene, or in a fight.
import { NEWEST_RULES } from '@shared/content/modes';
import { createRun, runOf } from '..';
import { swirlsUpTo } from '../madness/track';
import { give } from '../modes/descent/boons';
import { drawMap } from '../modes/descent/map';
import { travellerOf } from '../modes/descent/traveller';
import { createStream } from '../random';
import { moveOn } from '../run/stops';
import { Duel } from './duel';
import { laidOut } from './scenes';

export class Journey extends Duel {
  get descent() {
    return this.state.descent;
  }
  get traveller() {
    return travellerOf({ ...runOf(this.state), events: this.events });
  }
  get scene() {
    return this.view.descent.scene;
  }
  choose(...options) {
    for (const option of options) this.send('choose', { option });
    return this;
  }
  /** Puts a scene, or what a function of the traveller gives, in place of all that was to be decided. */
  enter(scene) {
    this.descent.scenes = [typeof scene === 'function' ? scene(this.traveller) : scene];
    moveOn(this.traveller, { kind: 'tally' });
    return this;
  }
  /** It is left in its opening. */
  meet(enemies, { kind = 'fight', aim = null, goal = null, reward = 'weapon' } = {}) {
    return this.enter({ kind: 'fight', fight: { kind, enemies, aim, goal, reward } });
  }
  fork() {
    return new Journey(JSON.parse(JSON.stringify(this.state)));
  }
}

/**
 * On the map, without the commander's own relic. `rack` gives each weapon's mods, as in `{ napalm: ['splitter'] }`.
 * Whatever else is given goes into the kit.
 */
export function onTheMap({
  seed = 'test',
  commander = 'gunner',
  depth = 0,
  gentle = false,
  act = 1,
  relics = [],
  rack,
  hull,
  madness = 1,
  ...kit
} = {}) {
  const descent = { kind: 'seeded', depth, gentle, locked: [], relics: [] };
  const bonus = { money: 0, missiles: 0 };
  const game = new Journey(
    createRun({ rules: NEWEST_RULES, mode: 'descent', seed, commander, challenge: null, bonus, descent }),
  );
  const swirls = swirlsUpTo(madness);
  give(game.traveller, [
    { kind: 'lose', prize: { kind: 'relic', id: game.descent.relics[0] } },
    ...relics.map((id) => ({ kind: 'relic', id })),
  ]);
  if (rack)
    game.player.rig.rack = Object.entries({ basic: [], ...rack }).map(([weapon, mods]) => ({
      weapon,
      sockets: Math.max(1, mods.length),
      mods,
    }));
  if (act > 1) Object.assign(game.descent, { act, map: drawMap(act, createStream(seed)) });
  game.descent.hull = hull ?? game.descent.hull;
  Object.assign(game.player, { madness, swirlsReached: swirls, swirlsPaid: swirls }, kit);
  game.events = [];
  return game.enter({ kind: 'map' });
}

/** As `duel`, but a fight of the Descent: by default against one Lobber. */
export function skirmish({ enemies = ['lobber'], kind, aim, goal, ...options } = {}) {
  const { ground, cracks, objects, wind, walls, pressure, tint, nerve, tank, enemy, ...start } = options;
  const field = { ground, cracks, objects, wind, walls, pressure, tint, nerve, tank, enemy };
  return laidOut(onTheMap(start).meet(enemies, { kind, aim, goal }), field);
}
