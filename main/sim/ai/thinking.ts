// The enemy's turn. It tries only a few shots a tick, so no decision holds the process for long.
import { launch, type Aim } from '@shared/ballistics';
import { cellCentre } from '@shared/content/cracks';
import { FIELD_WIDTH, MAX_POWER, TICKS_PER_SECOND } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { distance, maxBy, sum } from '@shared/math';
import { driveTank } from '../artillery/driving';
import type { Prediction } from '../artillery/predict';
import { discharge, payForShot } from '../model/discharge';
import { actorOf } from '../model/play';
import type { PhaseOf } from '../model/state';
import { randomBetween, randomInt, type Stream } from '../random';
import { isSolid } from '../terrain/terrain';
import { aimAt, aimedBy, firingOf, foresee, harmOf, netDamage, nudge, targetOf, type Gunner } from './gunner';

type Thinking = PhaseOf<'thinking'>;
type Plan = NonNullable<Thinking['best']>;

interface Choice {
  weapon: WeaponId;
  aim: Aim;
}

/** In order of preference. The shortest thinking delay has two ticks for each. */
const ELEVATIONS = [50, 56, 44, 62, 68, 38, 74, 80, 85];
/** Trial shots at one elevation, in halves of its power error. */
const STRIDES = [-2, -1, 0, 1, 2];
/** A shot that lands this near its mark needs no better. */
const NEAR_ENOUGH = 40;
const DODGE = { steps: 10, lookAhead: 60, crackRange: 110 };
/** Shots that only get rid of the shell. */
const SKYWARDS: Aim[] = [110, 70, 100, 80].map((angle) => ({ angle, power: MAX_POWER }));

/** Away from the side with more cracks under it, and otherwise towards the middle. */
function dodgeDirection({ play, tank }: Gunner): number {
  const cracksAround = (direction: number): number => {
    const spot = { x: tank.x + direction * DODGE.lookAhead, y: tank.y };
    return play.battle.crackCells.filter((cell) => distance(cellCentre(cell), spot) < DODGE.crackRange)
      .length;
  };
  return Math.sign(cracksAround(-1) - cracksAround(1)) || (tank.x > FIELD_WIDTH / 2 ? -1 : 1);
}

/** Away from a mine or a meteor's mark that it stands by; 0 with none. */
function fleeDirection({ play: { battle }, tank }: Gunner): number {
  const mines = battle.objects.flatMap(({ kind, x }) => (kind === 'mine' ? [x] : []));
  const threats = [...mines, ...(battle.weather?.kind === 'meteors' ? battle.weather.marks : [])];
  const threat = threats.find((x) => Math.abs(x - tank.x) < DODGE.lookAhead);
  return threat === undefined ? 0 : Math.sign(tank.x - threat) || 1;
}

export function beginThinking(gunner: Gunner): void {
  const { play, id, tank, brain, enemy } = gunner;
  const [fewest, most] = [enemy.thinkingMs.min, enemy.thinkingMs.max].map(
    (ms) => (ms * TICKS_PER_SECOND) / 1000,
  ) as [number, number];
  const steps = enemy.strategic
    ? (fleeDirection(gunner) || (brain.underFire ? dodgeDirection(gunner) : 0)) * DODGE.steps
    : 0;
  play.state.phase = {
    kind: 'thinking',
    tank: id,
    steps,
    ticks: 0,
    delayTicks: randomInt(play.state.streams.ai, fewest, most),
    trials: [],
    best: null,
  };
  play.events.push({ type: 'turnStarted', seat: tank.seat, tank: id });
}

const missOf = (gunner: Gunner, { shot }: Prediction): number =>
  shot.impact ? distance(shot.impact, targetOf(gunner)) : FIELD_WIDTH;

/** Any shot that lands on the mark is as good as another. */
function byAccuracy(gunner: Gunner, aim: Aim): Plan {
  const foreseen = foresee(gunner, gunner.play.rules.sidearm, aim);
  return { aim, score: -Math.max(NEAR_ENOUGH, missOf(gunner, foreseen)) - 10 * harmOf(foreseen) };
}

/**
 * Tries short, true and long, each averaged over its own error, which finds the cracks beside the player.
 * It has no answer until the tick of its last trial.
 */
function byExpectedDamage(gunner: Gunner, aim: Aim, { trials }: Thinking): Plan | undefined {
  const stride = gunner.enemy.powerError / 2;
  const { trialsPerTick } = gunner.play.rules.tuning;
  for (const strides of STRIDES.slice(trials.length, trials.length + trialsPerTick)) {
    const trial = foresee(gunner, gunner.brain.loaded, nudge(aim, 0, strides * stride));
    trials.push(netDamage(trial) - missOf(gunner, trial) / 100);
  }
  if (trials.length < STRIDES.length) return undefined;
  const worth = trials.splice(0);
  const options = [0, -1, 1].map((strides) => ({
    aim: nudge(aim, 0, strides * stride),
    score: sum(worth.slice(strides + 1, strides + 4)),
  }));
  return maxBy(options, ({ score }) => score);
}

function consider(gunner: Gunner, phase: Thinking): void {
  const isCalculating = gunner.enemy.strategic && !gunner.brain.ring;
  const ticksEach = isCalculating ? Math.ceil(STRIDES.length / gunner.play.rules.tuning.trialsPerTick) : 1;
  const elevation = ELEVATIONS[Math.floor(phase.ticks / ticksEach)];
  const isContent = !isCalculating && phase.best && phase.best.score >= -NEAR_ENOUGH;
  if (elevation === undefined || isContent) return;
  const option = (isCalculating ? byExpectedDamage : byAccuracy)(gunner, aimAt(gunner, elevation), phase);
  if (option && (!phase.best || option.score > phase.best.score)) phase.best = option;
}

/** Within ±`most`, and small more often than large. */
const drawError = (stream: Stream, most: number): number =>
  (randomBetween(stream, -most, most) + randomBetween(stream, -most, most)) / 2;

/** The planned shot with its error on it, unless that would blow up in its own face. */
function settleOnShot(gunner: Gunner, planned: Aim): Choice {
  const { play, tank, brain, enemy } = gunner;
  const { ai } = play.state.streams;
  if (isSolid(play.battle.terrain, launch(tank, planned)))
    return { weapon: play.rules.sidearm, aim: planned };

  const erred = nudge(planned, drawError(ai, enemy.angleError), drawError(ai, enemy.powerError));
  const intended: Choice = { weapon: brain.loaded, aim: brain.ring ? planned : erred };
  const shots: Choice[] = [
    intended,
    { weapon: brain.loaded, aim: planned },
    ...[planned, ...SKYWARDS].map((aim): Choice => ({ weapon: play.rules.sidearm, aim })),
  ];
  const bearable = Math.min(tank.health, tank.maxHealth / 5);
  // One pass, since each shot costs a prediction and all of them fall in one tick.
  let least = { shot: intended, harm: Infinity };
  for (const shot of shots) {
    const harm = harmOf(foresee(gunner, shot.weapon, shot.aim, play.battle.wind));
    if (harm < bearable) return shot;
    if (harm < least.harm) least = { shot, harm };
  }
  return least.shot;
}

/** Says whether it has begun a shot. */
function shoot(gunner: Gunner, planned: Aim): boolean {
  const { play, tank, brain } = gunner;
  const { weapon, aim } = settleOnShot(gunner, planned);
  brain.used[weapon] = (brain.used[weapon] ?? 0) + 1;
  brain.ring = null;
  tank.aim = aim;
  const firing = firingOf(gunner, weapon, aim);
  if (gunner.kit) {
    payForShot(actorOf(play, tank.seat), aimedBy(gunner, weapon, aim));
    gunner.pilot.dice = [];
  }
  return discharge(play, firing);
}

/** Returns true if the turn has ended with its firing held for a volley. */
export function think(gunner: Gunner, phase: Thinking): boolean {
  const { play } = gunner;
  if (phase.steps !== 0) {
    const direction = Math.sign(phase.steps);
    const isStuck = driveTank(play.rules.tuning, play.battle, gunner.id, direction, play.events) !== null;
    phase.steps = isStuck ? 0 : phase.steps - direction;
    return false;
  }
  consider(gunner, phase);
  phase.ticks++;
  if (!phase.best) return false;
  // The turret swings to the plan while the rest of the delay runs.
  if (phase.ticks >= ELEVATIONS.length) gunner.tank.aim = phase.best.aim;
  return phase.ticks >= phase.delayTicks && !shoot(gunner, phase.best.aim);
}
