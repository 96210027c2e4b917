// The ways in which an achievement reads its figure from the events of a run.
import type { EventOf, GameEvent, ShotReport } from '@shared/events';
import type { RunView } from '@shared/view';
import type { Progress } from './progress';

/** Gives an achievement's new value, from its value so far and one event. */
export type Measure = (value: number, event: GameEvent, view: RunView, progress: Progress) => number;
/** A deed reads as a boolean, which counts as 0 or 1. */
type Reading<Subject> = (subject: Subject, view: RunView, progress: Progress) => number | boolean;

const measure =
  (combine: (value: number, reading: number) => number) =>
  <Type extends GameEvent['type']>(type: Type, read: Reading<EventOf<Type>>): Measure =>
  (value, event, view, progress) =>
    event.type === type
      ? combine(value, Math.floor(Number(read(event as EventOf<Type>, view, progress))))
      : value;

export const best = measure(Math.max);
export const total = measure((value, reading) => value + reading);

const ownShot =
  (read: Reading<ShotReport>): Reading<EventOf<'shotResolved'>> =>
  ({ report }, view, progress) =>
    report.owner === view.player.tank && read(report, view, progress);
export const bestShot = (read: Reading<ShotReport>): Measure => best('shotResolved', ownShot(read));
export const allShots = (read: Reading<ShotReport>): Measure => total('shotResolved', ownShot(read));

/** A decoy is nobody's enemy. */
export function isFoe(id: number, { battle, player }: RunView): boolean {
  const tank = battle?.tanks[id];
  return tank !== undefined && tank.vital && tank.team !== player.team;
}
