// Where tests of the Descent begin: on the map, in a scene, or in a fight.
import { NEWEST_RULES } from '@shared/content/modes';
import { createRun, runOf } from '..';
import { chargeFrom, plainCharge } from '../artillery/charge';
import { isAloft } from '../artillery/frames';
import { swirlsUpTo } from '../madness/track';
import { armourOf } from '../model/armour';
import { discharge } from '../model/discharge';
import { give } from '../modes/descent/boons';
import { drawMap } from '../modes/descent/map';
import { travellerOf } from '../modes/descent/traveller';
import { createStream } from '../random';
import { moveOn } from '../run/stops';
import { Duel } from './duel';
import { AWAY, HOME, laidOut, LEVEL } from './scenes';

class Journey extends Duel {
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
  get foes() {
    return this.battle.bodies.filter(({ mind }) => mind);
  }
  /** How the view shows a body. */
  shown(body = this.enemy) {
    return this.view.battle.tanks[this.battle.bodies.indexOf(body)];
  }
  deedOf(kind, body = this.enemy) {
    return this.shown(body).foe.deeds.find((deed) => deed.kind === kind);
  }
  /** Lets the enemies do all that they have shown, and goes on to the next turn, accepting whatever comes. */
  exchange() {
    if (this.phase === 'roll' || this.phase === 'aim') this.miss();
    for (this.wait(); this.phase === 'enemyRoll' || this.phase === 'levelUp'; this.wait())
      if (this.phase === 'enemyRoll') this.send('acceptRoll');
      else this.send('levelUp', { power: this.view.phase.choices[0] });
    return this;
  }
  /** It has no shell to lose off a field with walls, so it fires far short. */
  miss(weapon = 'basic') {
    return this.battle.walls === 'open'
      ? super.miss(weapon)
      : this.fireAt(this.tank.x - 170 * Math.sign(this.enemy.x - this.tank.x), weapon);
  }
  nextTurn() {
    if (this.phase === 'roll' || this.phase === 'aim') this.miss();
    if (this.phase === 'deeds') this.skipToGrowth();
    return super.nextTurn();
  }
  enemyFiresAt(mark, weapon = 'basic') {
    if (!this.enemy.mind) return super.enemyFiresAt(mark, weapon);
    if (this.phase === 'roll' || this.phase === 'aim') this.miss();
    const { play, enemy } = this;
    const aim = this.aimAt(mark, { from: enemy });
    discharge(play, {
      owner: 1,
      weapon,
      aim,
      charge: chargeFrom(enemy, plainCharge(play.rules.tuning)),
      armour: armourOf(play),
    });
    return this.land();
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
  const game = onTheMap(start).meet(enemies, { kind, aim, goal });
  // The rest keep their distance from the first enemy, or from the player, and their height over the ground.
  const [home, away] = [game.tank.x, game.enemy.x];
  for (const body of game.battle.bodies.slice(1)) {
    const [from, to] = body.seat === 0 ? [home, HOME] : [away, enemy?.x ?? AWAY];
    body.y = LEVEL - (isAloft(body) ? game.groundAt(body.x) - body.y : 0);
    body.x = to + (body.x - from) * Math.sign(away - home);
  }
  const first = isAloft(game.enemy) ? { y: game.enemy.y, ...enemy } : enemy;
  return laidOut(game, { ground, cracks, objects, wind, walls, pressure, tint, nerve, tank, enemy: first });
}
