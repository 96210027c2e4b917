// What a shot comes to once its dust has settled, and what it puts on the agenda.
import { FOES } from '@shared/content/descent/foes';
import type { ShotReport } from '@shared/events';
import { distance, maxBy, minBy } from '@shared/math';
import { bodyOf } from '../artillery/battlefield';
import { setCondition } from '../artillery/conditions';
import { fitted } from '../artillery/mods';
import { reportShot } from '../artillery/report';
import { stepShot } from '../artillery/resolve';
import { exposureOf, strikeOf, totalTaken, type Shot } from '../artillery/shot';
import { nearestFoe } from '../artillery/sides';
import { reportInVolley, stepVolley } from '../artillery/volley';
import type { Step } from '../model/battle';
import { noteHit } from '../model/condition';
import { raise } from '../model/effect';
import { actorOf, actorsOf, modeOf, seatOf, tankIdOf, type Actor, type Play } from '../model/play';
import { addTo, changeStock } from '../model/seat';
import type { PhaseOf } from '../model/state';
import { proceed } from './agenda';
import { plant } from './planting';
import { rewardSeals, scoreDamage, scoreShot } from './rewards';

const takenBy = ({ battle }: Play, shot: Shot, seat: number): number =>
  totalTaken(exposureOf(shot, tankIdOf(battle, seat)));

function plantSeed(play: Play, { weapon, impact, charge }: Shot): void {
  const { payload, plants } = fitted(play.rules.weapons[weapon], charge.mods);
  const cells = plants + (payload.kind === 'seed' ? payload.cells : 0);
  if (cells > 0 && impact && charge.tint) plant(play, impact.x, charge.tint, cells);
}

function alertEnemies(play: Play, shot: Shot, firer: number): void {
  const { team } = seatOf(play.state, firer);
  play.state.seats.forEach((other, seat) => {
    if (other.pilot.kind !== 'enemy') return;
    if (seat === firer) other.pilot.brain.underFire = false;
    else if (other.team !== team) other.pilot.brain.underFire = takenBy(play, shot, seat) > 0;
  });
}

/** Keeps the shot for the foe that it came nearest to, so that the next can be corrected from it. */
function noteRanging({ battle, tank }: Actor, shot: Shot): void {
  const { trail, impact } = shot;
  const at = impact ?? { x: trail.at(-2) ?? tank.x, y: trail.at(-1) ?? tank.y };
  const living = nearestFoe(battle.bodies, tank, at);
  if (!living) return;
  // A kill is no miss of whoever is left.
  const struck = battle.bodies.filter(
    (body, id) =>
      body.team !== tank.team &&
      body.health <= 0 &&
      id in shot.exposures &&
      totalTaken(exposureOf(shot, id)) > 0,
  );
  const foe = minBy([living, ...struck], (body) => distance(body, at)) ?? living;
  const target = battle.bodies.indexOf(foe);
  // Adding 0 turns -0, which JSON would not keep, into 0.
  const miss =
    totalTaken(exposureOf(shot, target)) > 0
      ? null
      : Math.round((at.x - foe.x) * Math.sign(foe.x - tank.x)) + 0;
  tank.ranging = [
    ...tank.ranging.filter((each) => each.target !== target),
    { target, aim: tank.aim, trail, at, miss },
  ];
}

/** Of a seat that has a kit. */
function finishRolledShot(play: Play, shot: Shot, report: ShotReport): Step[] {
  const { seat } = report;
  const actor = actorOf(play, seat);
  for (const ware of shot.claimed) changeStock(actor.kit, ware, 1);
  if (!shot.fired) {
    scoreDamage(actor, report);
    return [];
  }
  noteRanging(actor, shot);
  addTo(actor.kit.ledger.fired, shot.weapon, 1);
  rewardSeals(actor, shot.sealed);
  if (play.rules.weapons[shot.weapon].use !== 'range') scoreShot(actor, report);
  plantSeed(play, shot);
  play.events.push({ type: 'shotResolved', report });
  raise(actor, 'landed', { shot, report });
  raise(actor, 'shotResolved', report);
  return [
    { do: 'whisper', seat },
    { do: 'overload', seat },
    { do: 'levelUp', seat },
  ];
}

function dreadAfter(play: Play, shot: Shot, report: ShotReport, dice: number): Step[] {
  const { team } = seatOf(play.state, report.seat);
  const struck = actorsOf(play).filter(
    ({ seat, tank }) => tank.team !== team && takenBy(play, shot, seat) > 0,
  );
  if (struck.length > 0 && setCondition(play.battle, report.owner, 'lulled', false, play.events)) return [];
  return struck.flatMap(({ seat }): Step[] => [
    { do: 'dread', seat, dice },
    { do: 'levelUp', seat },
  ]);
}

/** Returns what it puts on the agenda. A shot that is no one's has no report. */
function account(play: Play, shot: Shot, report: ShotReport | null): Step[] {
  const { rules, state, battle } = play;
  for (const actor of actorsOf(play)) {
    const exposure = exposureOf(shot, actor.tankId);
    if (exposure.parachuteOpen) changeStock(actor.kit, 'parachute', -1);
    const byFoe = report !== null && seatOf(state, report.seat).team !== actor.tank.team;
    noteHit(actor, { taken: totalTaken(exposure), byFoe, relics: exposure.relics ?? [] });
  }
  if (!report) return [];
  const { pilot, kit } = seatOf(state, report.seat);
  if (shot.fired) bodyOf(battle, report.owner).trail = shot.trail;
  alertEnemies(play, shot, report.seat);
  if (!kit) play.events.push({ type: 'shotResolved', report });
  const steps = kit ? finishRolledShot(play, shot, report) : [];
  const { mind } = bodyOf(battle, report.owner);
  if (pilot.kind === 'enemy')
    steps.unshift(
      ...dreadAfter(play, shot, report, mind ? FOES[mind.kind].dice : rules.enemies[pilot.id].dice),
    );
  modeOf(play).landed?.(play, shot, report);
  return steps;
}

/** Moves a shot, or a volley of them, on by a tick. Returns true once it is over. */
export function stepShots({ rules, battle, events }: Play, { shot, volley }: PhaseOf<'shot'>): boolean {
  const strike = strikeOf(rules, battle, shot, events);
  return volley ? stepVolley(strike, volley) : stepShot(strike);
}

/** However many shots of a volley hit a seat, it is rolled at once, with the most dice of any. */
function withOneDreadEach(steps: readonly Step[]): Step[] {
  const dreads = steps.filter((step) => step.do === 'dread');
  const worstFor = (seat: number) =>
    maxBy(
      dreads.filter((step) => step.seat === seat),
      ({ dice }) => dice,
    );
  return steps.filter((step) => step.do !== 'dread' || step === worstFor(step.seat));
}

export function finishShots(play: Play, { shot, volley }: PhaseOf<'shot'>): void {
  const { battle } = play;
  const steps = volley
    ? volley.flatMap((each) => account(play, each.shot, reportInVolley(battle, each)))
    : account(play, shot, shot.owner === null ? null : reportShot(battle, shot, shot.owner));
  battle.agenda.unshift(...withOneDreadEach(steps));
  proceed(play);
}
