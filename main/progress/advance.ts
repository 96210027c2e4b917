import { ACHIEVEMENT_IDS, ACHIEVEMENTS, type AchievementId } from '@shared/content/achievements';
import type { GameEvent } from '@shared/events';
import type { Notice } from '@shared/ipc';
import { t } from '@shared/messages';
import type { ModeId } from '@shared/content/modes';
import type { RunView } from '@shared/view';
import { achievementFeat, achievementName, achievementRewards } from '@shared/words/achievements';
import { MEASURES } from './measures';
import type { Progress } from './progress';

/** A typed seed can be rehearsed, and neither Training nor the Firing Range can be lost. */
const IDLE_MODES: readonly ModeId[] = ['seeded', 'training', 'range'];

function announce(id: AchievementId): Notice {
  const [feat, rewards] = [achievementFeat(id), achievementRewards(id)];
  const text = rewards ? t('rewards.announcement', { feat, rewards }) : feat;
  return { tone: 'achievement', title: achievementName(id), text };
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
      notices.push(announce(id));
    }
  }
  return { progress: next, notices };
}
