// How fast a match runs, where that is not the speed that the player chose.
import type { RunView } from '@shared/view';

/** What is left once every person is out. */
const HURRIED = 4;
/** Each computer past the third that is still in the round makes all of their turns this much brisker. */
const CROWD = { from: 3, step: 0.15 };

export function matchSpeed({ match, battle, phase, setup }: RunView, chosen: number): number {
  if (!match || !battle) return chosen;
  // Its seconds are real ones.
  if (match.timer) return 1;
  const hasPeople = match.seats.some(({ computer }) => !computer);
  if (match.canSkip && hasPeople) return Math.max(chosen, HURRIED);
  const owner =
    phase.kind === 'shot' && phase.owner !== null ? battle.tanks[phase.owner]?.seat : match.acting;
  const isComputers = typeof owner === 'number' && !!setup.match?.seats[owner]?.computer;
  const crowd = match.seats.filter(({ computer, standing }) => computer && standing).length;
  return isComputers ? chosen * (1 + CROWD.step * Math.max(0, crowd - CROWD.from)) : chosen;
}
