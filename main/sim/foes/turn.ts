// The enemies' turn: all lay their guns and fire as one, and then all do the rest of their deeds.
import type { Deed, DeedOf } from '@shared/foeView';
import { isAloft } from '../artillery/frames';
import type { Play } from '../model/play';
import type { PhaseOf } from '../model/state';
import { foil, revised, ruleOf } from './deeds';
import { foesOf, partsOf, type Foe } from './foe';
import { standAt } from './ground';
import { firingOf, layGun } from './gunnery';

/** For turrets to swing, and for the other deeds to be seen. */
const TICKS = { aiming: 24, working: 30 };

const isShot = (deed: Deed) => deed.kind === 'fire';
const isSupport = (deed: Deed) => deed.kind === 'guard' || deed.kind === 'spot';
const isDrive = (deed: Deed) => deed.kind === 'move' || deed.kind === 'ram';

/** Some deeds are only there to be shown. */
const isWork = (deed: Deed): boolean =>
  deed.kind === 'tunnel' ? deed.turns === 0 : isDrive(deed) || ruleOf(deed).perform !== undefined;

function announce({ play, id, body }: Foe, deed: Deed): void {
  play.events.push({ type: 'deedDone', tank: id, deed, at: { x: body.x, y: body.y } });
}

const plansOf = <Kind extends Deed>(play: Play, isWanted: (deed: Deed) => deed is Kind) =>
  foesOf(play).flatMap((foe) => foe.mind.deeds.filter(isWanted).map((deed) => ({ foe, deed })));

/** Says whether there is any, and so a phase has begun. */
export function layGuns(play: Play): boolean {
  for (const { foe, deed } of plansOf(play, isSupport)) announce(foe, deed);
  const shots = plansOf(play, isShot);
  for (const { foe, deed } of shots) layGun(foe, deed);
  const first = shots[0]?.foe;
  if (!first) return false;
  play.state.phase = { kind: 'deeds', tank: first.id, ticksLeft: TICKS.aiming, isWorking: false };
  play.events.push({ type: 'turnStarted', seat: first.body.seat, tank: first.id });
  return true;
}

function holdForVolley(play: Play): void {
  play.battle.held = plansOf(play, isShot).map(({ foe, deed }) => firingOf(foe, deed));
  for (const { mind } of foesOf(play)) mind.deeds = mind.deeds.filter((deed) => !isShot(deed));
}

/** Does at once all that takes no driving. Says whether a phase has begun. */
export function beginWork(play: Play): boolean {
  let worker: number | undefined;
  for (const foe of foesOf(play)) {
    const { mind } = foe;
    const work = mind.deeds.filter(isWork);
    mind.turns++;
    mind.deeds = [];
    for (const planned of work)
      for (const deed of revised(foe, [planned], foil)) {
        worker ??= foe.id;
        announce(foe, deed);
        if (isDrive(deed)) mind.deeds = [...mind.deeds, deed];
        else ruleOf(deed).perform?.(foe, deed);
      }
  }
  if (worker !== undefined)
    play.state.phase = { kind: 'deeds', tank: worker, ticksLeft: TICKS.working, isWorking: true };
  return worker !== undefined;
}

function glide(foe: Foe, { to }: DeedOf<'move' | 'ram'>, ticksLeft: number): void {
  const { play, body } = foe;
  const dx = Math.round((to.x - body.x) / ticksLeft);
  const y = isAloft(body)
    ? to.y - ((to.y - body.y) * (ticksLeft - 1)) / ticksLeft
    : standAt(play, body, body.x + dx).y;
  for (const { body: rider } of partsOf(foe).filter((part) => part.body.frame?.stance === 'mounted'))
    Object.assign(rider, { x: rider.x + dx, y: rider.y + y - body.y });
  Object.assign(body, { x: body.x + dx, y });
}

/** Returns true once the phase is over. */
export function continueDeeds(play: Play, phase: PhaseOf<'deeds'>): boolean {
  const drives = phase.isWorking ? plansOf(play, isDrive) : [];
  for (const { foe, deed } of drives) glide(foe, deed, phase.ticksLeft);
  if (--phase.ticksLeft > 0) return false;
  if (!phase.isWorking) holdForVolley(play);
  for (const { foe, deed } of drives) {
    foe.mind.deeds = [];
    ruleOf(deed).perform?.(foe, deed);
  }
  return true;
}
