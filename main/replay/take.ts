// Cuts one shot out of a replay, for a clip.
import { LONGEST_CLIP_SECONDS, type Take } from '@shared/clip';
import { TICKS_PER_SECOND } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import { diff } from '@shared/patch';
import type { RunView } from '@shared/view';
import type { Reel } from './reel';

/** Before the gun fires, and for the smoke to clear once the rules have done. */
const LEAD_TICKS = 44;
const TAIL_TICKS = 80;
const MOST_TICKS = LONGEST_CLIP_SECONDS * TICKS_PER_SECOND;

interface Moment {
  view: RunView;
  events: GameEvent[];
}

export const isFiring = (events: readonly GameEvent[]): boolean =>
  events.some(({ type }) => type === 'fired');

const step = (reel: Reel): Moment => {
  const events = reel.tick();
  return { view: reel.view, events };
};

const held = ({ view }: Moment, ticks: number): Moment[] =>
  Array.from({ length: ticks }, () => ({ view, events: [] }));

/** The moments up to and including that of firing. Null if the replay ends first. */
function playToFiring(reel: Reel, fromTick: number): Moment[] | null {
  let lead: Moment[] = [{ view: reel.view, events: [] }];
  while (!reel.ended) {
    const moment = step(reel);
    const isSameBattle = ({ view }: Moment) => view.battle && view.round.number === moment.view.round.number;
    lead = [...lead.filter(isSameBattle).slice(-LEAD_TICKS), moment];
    if (isFiring(moment.events) && moment.view.tick >= fromTick)
      return [...held(lead[0] ?? moment, LEAD_TICKS + 1 - lead.length), ...lead];
  }
  return null;
}

/**
 * Plays `reel` through its next shot, or the first from `fromTick` on. Null if there is none.
 * `isOver` is for a reel whose phases do not tell one shot from the next.
 */
export function takeShot(reel: Reel, fromTick: number, isOver: () => boolean): Take | null {
  const moments = playToFiring(reel, fromTick);
  if (!moments) return null;
  const isUnderWay = () => !reel.ended && ['shot', 'finale'].includes(reel.view.phase.kind);
  while (isUnderWay() && moments.length <= MOST_TICKS) {
    const moment = step(reel);
    if (isOver() || !moment.view.battle) break;
    moments.push(moment);
  }
  const tail = moments.slice(-1).flatMap((last) => held(last, TAIL_TICKS));
  const [first, ...rest] = [...moments, ...tail].slice(0, MOST_TICKS);
  if (!first) return null;
  return {
    view: first.view,
    ticks: rest.map(({ view, events }, index) => ({
      patch: diff((rest[index - 1] ?? first).view, view) ?? {},
      events,
    })),
    isCutShort: moments.length > MOST_TICKS,
  };
}
