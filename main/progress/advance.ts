import { ACHIEVEMENT_IDS, ACHIEVEMENTS, type Achievement } from '@shared/content/achievements';
import { rewardName } from '@shared/content/rewards';
import type { GameEvent } from '@shared/events';
import type { Notice } from '@shared/ipc';
import type { Mode } from '@shared/run';
import type { RunView } from '@shared/view';
import { MEASURES } from './measures';
import type { Progress } from './progress';

/** A typed seed can be rehearsed, and Training cannot be lost. */
const IDLE_MODES: readonly Mode[] = ['seeded', 'training'];

function announce({ name, description, rewards }: Achievement): Notice {
  const unlocked = rewards.length > 0 ? ` Unlocked: ${rewards.map(rewardName).join(', ')}.` : '';
  return { tone: 'achievement', title: name, text: description + unlocked };
}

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
  if (events.length === 0 || IDLE_MODES.includes(view.setup.mode)) return { progress, notices };

  let next = progress;
  for (const id of ACHIEVEMENT_IDS.filter((each) => !progress.earned.includes(each))) {
    const before = progress.values[id] ?? 0;
    const value = events.reduce((soFar, event) => MEASURES[id](soFar, event, view), before);
    if (value !== before) next = { ...next, values: { ...next.values, [id]: value } };
    if (value >= ACHIEVEMENTS[id].goal) {
      next = { ...next, earned: [...next.earned, id] };
      notices.push(announce(ACHIEVEMENTS[id]));
    }
  }
  return { progress: next, notices };
}
