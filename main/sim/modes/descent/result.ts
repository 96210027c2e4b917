import { DESCENT, type EndingId } from '@shared/content/descent/tuning';
import { TRACK } from '@shared/content/madness';
import type { DescentResult } from '@shared/descentRun';
import { sum } from '@shared/math';
import type { EndCause } from '@shared/run';
import type { Traveller } from './traveller';
import { relicsView } from './view';

function endingFor(madness: number): EndingId {
  if (madness >= DESCENT.endings.communion) return 'communion';
  return madness >= DESCENT.endings.vigil ? 'vigil' : 'dawn';
}

function lostAt({ state, descent }: Traveller): string[] {
  if (state.battle) return (descent.fight ?? descent.fights.at(-1))?.enemies ?? [];
  return descent.route.at(-1)?.kind === 'event' ? descent.eventsSeen.slice(-1) : [];
}

function scoreOf({ setup, descent, kit }: Traveller, won: boolean): number {
  const { score } = DESCENT;
  const road =
    score.node * descent.route.length +
    sum(descent.fights.map((fight) => (fight.won ? score[fight.kind] : 0)));
  const end = won ? score.win + score.hull * descent.hull + score.slot * (TRACK.lastSlot - kit.madness) : 0;
  return Math.round((road + end) * (1 + score.depth * setup.depth));
}

export function descentResult(traveller: Traveller, cause: EndCause): DescentResult {
  const { descent, kit, rig } = traveller;
  const { act, route, hull, fights } = descent;
  return {
    ending: cause === 'won' ? endingFor(kit.madness) : null,
    score: scoreOf(traveller, cause === 'won'),
    act,
    route,
    hull,
    madness: kit.madness,
    relics: relicsView(traveller).map(({ id, tally }) => ({ id, tally })),
    rack: rig.rack,
    fights,
    lostAt: cause === 'won' ? [] : lostAt(traveller),
  };
}
