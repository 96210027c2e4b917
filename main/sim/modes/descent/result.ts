import { DESCENT, type EndingId } from '@shared/content/descent/tuning';
import type { DescentResult } from '@shared/descentRun';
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

export function descentResult(traveller: Traveller, cause: EndCause): DescentResult {
  const { descent, kit, rig } = traveller;
  const { act, route, hull, fights } = descent;
  return {
    ending: cause === 'won' ? endingFor(kit.madness) : null,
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
