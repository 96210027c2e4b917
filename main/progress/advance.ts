import { ACHIEVEMENT_IDS, ACHIEVEMENTS, type AchievementId } from '@shared/content/achievements';
import type { GameEvent } from '@shared/events';
import type { Notice } from '@shared/ipc';
import type { ModeId } from '@shared/content/modes';
import type { RunSetup } from '@shared/run';
import type { RunView } from '@shared/view';
import { achievementNews } from '@shared/words/achievements';
import { chronicle } from './chronicle';
import { DESCENT_MEASURES } from './descentMeasures';
import { MEASURES } from './measures';
import type { Progress } from './progress';

const SURVIVAL_MODES: readonly ModeId[] = ['standard', 'daily', 'challenge'];

/** A typed seed can be rehearsed, and neither Training nor the Firing Range can be lost. */
function canBeEarned(id: AchievementId, { mode, descent }: RunSetup): boolean {
  const { group } = ACHIEVEMENTS[id];
  if (descent) return descent.kind !== 'seeded' && group !== 'survival';
  return SURVIVAL_MODES.includes(mode) && !(id in DESCENT_MEASURES);
}

const announce = (id: AchievementId): Notice => ({
  tone: 'achievement',
  achievement: id,
  ...achievementNews(id),
});

/**
 * Counts the events of one tick or command; `view` is the run just after them. The same `progress`
 * comes back when nothing changed. Store it only together with the run's save, or a resumed run
 * would count its events twice.
 */
export function advanceProgress(
  progress: Progress,
  events: readonly GameEvent[],
  view: RunView,
): { progress: Progress; notices: Notice[] } {
  const notices: Notice[] = [];
  if (events.length === 0) return { progress, notices };

  // A rival has dice and a mind too.
  const own = events.filter((event) => !('seat' in event) || event.seat === view.player.seat);
  let next = chronicle(progress, events, view);
  for (const id of ACHIEVEMENT_IDS.filter(
    (each) => canBeEarned(each, view.setup) && !progress.earned.includes(each),
  )) {
    const before = progress.values[id] ?? 0;
    const value = own.reduce((soFar, event) => MEASURES[id](soFar, event, view, next), before);
    if (value !== before) next = { ...next, values: { ...next.values, [id]: value } };
    if (value >= ACHIEVEMENTS[id].goal) {
      next = { ...next, earned: [...next.earned, id] };
      notices.push(announce(id));
    }
  }
  return { progress: next, notices };
}
