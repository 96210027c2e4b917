// A match under a test's hand.
import { PRESETS } from '@shared/content/versus';
import { newSeat } from '@shared/matchSetup';
import { say } from '@shared/messages';
import { createRun } from '..';
import { matchSetup } from '../../bots/versus/trial';
import { proceed } from '../run/agenda';
import { standingHeight } from '../terrain/terrain';
import { Duel } from './duel';
import { layCrack, terrainOf } from './scenes';

/** Each of `seats` says how one differs from a plain person. */
export const lineUp = (seats, options = {}, preset = 'standard') => ({
  seats: seats.reduce((all, seat) => [...all, { ...newSeat(all, seat.computer ?? null, say), ...seat }], []),
  options: { ...PRESETS[preset], ...options },
});

export class Match extends Duel {
  get match() {
    return this.view.match;
  }
  get scores() {
    return this.match.seats.map(({ score }) => score);
  }
  get tank() {
    return this.battle.bodies[this.state.focus];
  }
  kit(seat) {
    return this.state.seats[seat].kit;
  }
  /** Leaves every shop, and takes the first card of every pick. */
  arm() {
    while (!this.battle)
      if (this.phase === 'shop') this.send('startRound');
      else this.send('choose', { option: this.state.phase.options[0].id });
    return this;
  }
  /** Straight off the field, with whatever it has. */
  miss(weapon = this.view.player.weapons[0].weapon) {
    return this.fire(weapon, { angle: this.tank.x < 800 ? 150 : 30, power: 100 });
  }
  shoot(seat, weapon = 'basic') {
    return this.fireAt(this.battle.bodies[seat], weapon);
  }
  kill(seat) {
    this.battle.bodies[seat].health = 1;
    return this.shoot(seat);
  }
}

export const newMatch = (seats, options, preset, seed = 'test') =>
  new Match(createRun(matchSetup(seed, lineUp(seats, options, preset))));

/** The first turn, in seat order, in still air and by default on flat ground. `tanks` has an x, and anything else, for each seat; `laid` has its cracks. */
export function flatMatch(
  tanks,
  { seats = tanks.map(() => ({})), preset, ground, laid = [], stock = {}, ...options } = {},
) {
  const game = newMatch(
    seats,
    { health: 100, wind: 0, walls: 'open', objects: false, weather: 'none', ...options },
    preset,
  ).arm();
  const { state, battle } = game;
  Object.assign(battle, {
    terrain: terrainOf(ground),
    crackCells: [],
    nextRootAtMs: Number.MAX_SAFE_INTEGER,
  });
  battle.terms.order = tanks.map((_, seat) => seat);
  tanks.forEach((tank, seat) => {
    Object.assign(battle.bodies[seat], { y: standingHeight(battle.terrain, tank.x) }, tank);
    Object.assign(game.kit(seat).stock, stock);
    game.kit(seat).tints = ['cyan', 'cyan', 'cyan'];
  });
  for (const crack of laid) layCrack(battle, crack, state.streams.growth);
  game.events = [];
  proceed(game.play);
  return game;
}
