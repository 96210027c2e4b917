// A run under a test's hand. Everything after the set-up goes through the real commands and ticks.
import { hullCentre, TANK } from '@shared/content/field';
import { DICE } from '@shared/content/madness';
import { say } from '@shared/messages';
import { applyCommand, isWaiting, runOf, tick, viewOf } from '..';
import { firingOf, gunnerOf } from '../ai/gunner';
import { angleTowards, solveAim, solvePower } from '../ai/solver';
import { plainCharge } from '../artillery/charge';
import { figuresOf } from '../artillery/figures';
import { predictShot } from '../artillery/predict';
import { fire } from '../artillery/resolve';
import { countCracks } from '../cracks/graph';
import { playOf } from '../model/play';
import { createStream, pick } from '../random';
import { surfaceAt } from '../terrain/terrain';

/** Far longer than any shot or exchange takes: reaching it means a hang. */
const MOST_TICKS = 5000;
const [PLAYER, ENEMY] = [0, 1];
const LOB = 60;
/** Away from the enemy. */
const offTheField = (tank, enemy) => ({ angle: enemy.x > tank.x ? 150 : 30, power: 100 });

export class Duel {
  events = [];

  constructor(public state) {}

  get battle() {
    return this.state.battle;
  }
  get player() {
    return this.state.seats[PLAYER].kit;
  }
  get brain() {
    return this.state.seats[ENEMY].pilot.brain;
  }
  get play() {
    return playOf({ ...runOf(this.state), events: this.events });
  }
  get tank() {
    return this.battle.bodies[PLAYER];
  }
  get enemy() {
    return this.battle.bodies[ENEMY];
  }
  get phase() {
    return this.state.phase.kind;
  }
  get view() {
    return viewOf(this.state, say);
  }
  get sky() {
    const { wind, walls, objects } = this.battle;
    return { wind, walls: this.play.rules.walls[walls], objects };
  }
  get cracks() {
    return countCracks(this.battle.crackCells);
  }
  /** Of the last shot to be resolved. */
  get report() {
    return this.seen('shotResolved').at(-1).report;
  }
  get result() {
    return this.runUntil(() => this.phase === 'gameOver').state.phase.result;
  }

  seen(type) {
    return this.events.filter((event) => event.type === type);
  }
  groundAt(x) {
    return surfaceAt(this.battle.terrain, x);
  }
  /** The damage of one cause that a tank's hull and shield have taken. */
  damageTo(tank, cause) {
    return this.seen('damaged')
      .filter((event) => this.battle.bodies[event.tank] === tank && event.cause === cause)
      .reduce((total, { amount, absorbed }) => total + amount + absorbed, 0);
  }

  send(type, details = {}) {
    const outcome = applyCommand(this.state, { type, ...details });
    if (!outcome.ok) throw new Error(`${type} was refused: ${say(outcome.reason)}`);
    this.events.push(...outcome.events);
    return this;
  }
  /** Why the command is refused. Fails if it is accepted, or changes anything. */
  refusal(type, details = {}) {
    const before = JSON.stringify(this.state);
    const outcome = applyCommand(this.state, { type, ...details });
    if (outcome.ok) throw new Error(`${type} should be refused.`);
    if (JSON.stringify(this.state) !== before)
      throw new Error(`${type} was refused, and yet changed the state.`);
    return say(outcome.reason);
  }

  tick(count = 1) {
    for (let done = 0; done < count; done++) this.events.push(...tick(this.state));
    return this;
  }
  runUntil(done) {
    for (let ticks = 0; !done(); ticks++) {
      if (isWaiting(this.state) || ticks > MOST_TICKS) throw new Error(`Stuck in the ${this.phase} phase.`);
      this.tick();
    }
    return this;
  }
  /** Runs to the player's next decision. */
  wait() {
    return this.runUntil(() => isWaiting(this.state) || this.phase === 'roll');
  }
  land() {
    return this.runUntil(() => this.phase !== 'shot');
  }

  /** Lays black dice on the table, as if they had been rolled. */
  roll(...faces) {
    if (this.phase !== 'roll') throw new Error(`No dice are rolled in the ${this.phase} phase.`);
    this.state.phase = {
      kind: 'aim',
      seat: this.state.focus,
      dice: faces.map((face) => ({ kind: 'black', face })),
    };
    return this;
  }
  /** Finds a dice stream whose next black dice show these faces. */
  loadDice(...faces) {
    for (let seed = 0; ; seed++) {
      const trial = createStream(seed);
      if (!faces.every((face) => pick(trial, DICE.black) === face)) continue;
      this.state.streams.dice = createStream(seed);
      return this;
    }
  }
  use(item) {
    if (this.phase === 'roll') this.roll('blank');
    return this.send('useItem', { item });
  }
  /** Negative is to the left. */
  drive(distance) {
    if (this.phase === 'roll') this.roll('blank');
    const start = this.tank.x;
    while (Math.abs(this.tank.x - start) < Math.abs(distance))
      this.send('drive', { direction: Math.sign(distance) });
    return this;
  }

  /** The aim that brings a free flight down on a tank's roof, or on the ground at an x. */
  aimAt(mark, { from = this.tank, elevation = LOB, wind = this.battle.wind } = {}) {
    const target =
      typeof mark === 'number'
        ? { x: mark, y: this.groundAt(mark) }
        : { x: mark.x, y: hullCentre(mark).y - TANK.height / 2 };
    const angle = angleTowards(from, target, elevation);
    return { angle, power: Math.min(100, solvePower(from, angle, target, wind) ?? 100) };
  }
  /** The same, for a weapon or a sky that bends the flight. */
  aimWith(weapon, mark, elevation = LOB) {
    const target = typeof mark === 'number' ? { x: mark, y: this.groundAt(mark) } : hullCentre(mark);
    const { rules } = this.play;
    const figures = figuresOf(rules.weapons[weapon], plainCharge(rules.tuning));
    return solveAim(this.tank, target, elevation, figures, this.sky);
  }

  /** Fires, on a blank unless dice were laid, and leaves the shell in the air. */
  launch(weapon, aim, tint) {
    if (this.phase === 'roll' && this.play.rules.weapons[weapon].use !== 'range') this.roll('blank');
    return this.send('fire', { weapon, ...aim, ...(tint && { tint }) });
  }
  fire(weapon, aim, tint) {
    return this.launch(weapon, aim, tint).land();
  }
  fireAt(mark, weapon = 'basic', tint) {
    const turnsBack = this.play.rules.weapons[weapon].flight.kind === 'return';
    return this.fire(weapon, turnsBack ? this.aimWith(weapon, mark, 45) : this.aimAt(mark), tint);
  }
  hit(weapon = 'basic') {
    return this.fireAt(this.enemy, weapon);
  }
  miss(weapon = 'basic') {
    return this.fire(weapon, offTheField(this.tank, this.enemy));
  }

  /** Aims the enemy's shot for it. */
  enemyFiresAt(mark, weapon = 'basic') {
    if (this.phase === 'roll' || this.phase === 'aim') this.miss();
    const gunner = gunnerOf(this.play, ENEMY);
    const firing = firingOf(gunner, weapon, this.aimAt(mark, { from: this.enemy }));
    this.state.phase = { kind: 'shot', shot: fire(this.play.rules, this.battle, firing, this.events) };
    return this.land();
  }
  /** The enemy hits the player, and its dice show these faces, then blanks. */
  enemyHits(...faces) {
    const { dice } = this.play.rules.enemies[this.view.round.tier];
    const shown = Array.from({ length: dice }, (_, die) => faces[die] ?? 'blank');
    return this.loadDice(...shown).enemyFiresAt(this.tank);
  }
  /** Lets the enemy aim and fire for itself. */
  enemyTurn() {
    if (this.phase === 'roll' || this.phase === 'aim') this.miss();
    return this.runUntil(() => this.phase === 'shot').land();
  }
  /** Drops what is left of the exchange. */
  skipToGrowth() {
    this.battle.agenda = [];
    this.state.phase = { kind: 'growth', ticks: 0 };
    return this;
  }
  /** Goes on to the player's next turn, as if the enemy had missed. */
  nextTurn() {
    if (this.phase === 'roll' || this.phase === 'aim') this.miss();
    if (this.phase === 'thinking') this.skipToGrowth();
    return this.runUntil(() => this.phase === 'roll');
  }
  /** Kills the enemy with one last hit, and waits for what follows. */
  win() {
    this.enemy.health = 1;
    return this.hit().wait();
  }
  nextRound() {
    return this.send('continue').send('startRound').wait();
  }
  /** What a shot would do, by default with no dice behind it. */
  predict(weapon, aim, { owner = PLAYER, tint = null, wind = this.battle.wind, charge: given } = {}) {
    const { rules } = this.play;
    const charge = given ?? { ...plainCharge(rules.tuning), tint };
    return predictShot(rules, this.battle, { owner, weapon, aim, charge, armour: [] }, wind);
  }
  fork() {
    return new Duel(JSON.parse(JSON.stringify(this.state)));
  }
}
