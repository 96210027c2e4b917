// What the achievements earned so far have opened.
import { Refusal } from '@main/refusal';
import { withChanges } from '@shared/completed';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, unlockedBy } from '@shared/content/achievements';
import { CHALLENGE_IDS } from '@shared/content/challenges';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { BONUS_IDS, BONUSES, WORN_KINDS, type RewardKind, type StartingBonus } from '@shared/content/rewards';
import { message } from '@shared/messages';
import { DEFAULT_LOADOUT, type Loadout, type ProgressView } from '@shared/progress';
import { idsMet } from './chronicle';
import type { Progress } from './progress';

function hasEarned(progress: Progress, kind: RewardKind, id: string): boolean {
  const achievement = unlockedBy(kind, id);
  return achievement !== undefined && progress.earned.includes(achievement);
}

const isOpen = (progress: Progress, kind: RewardKind, id: string): boolean =>
  unlockedBy(kind, id) === undefined || hasEarned(progress, kind, id);

const NO_BONUS: StartingBonus = { money: 0, missiles: 0 };

const earnedBonus = (progress: Progress): StartingBonus =>
  BONUS_IDS.filter((id) => hasEarned(progress, 'bonus', id))
    .map((id) => BONUSES[id])
    .reduce(
      (sum, bonus) => ({ money: sum.money + bonus.money, missiles: sum.missiles + bonus.missiles }),
      NO_BONUS,
    );

/** What a Standard run starts with. No other mode has bonuses. */
export const startingBonus = (progress: Progress): StartingBonus =>
  progress.loadout.bonuses ? earnedBonus(progress) : NO_BONUS;

export function changeLoadout(progress: Progress, changes: Partial<Loadout>): Progress {
  for (const kind of WORN_KINDS) {
    const id = changes[kind];
    if (typeof id === 'string' && id !== DEFAULT_LOADOUT[kind] && !hasEarned(progress, kind, id)) {
      throw new Refusal(message(`rewards.locked.${kind}`));
    }
  }
  return { ...progress, loadout: withChanges(progress.loadout, changes) };
}

function descentView(progress: Progress): ProgressView['descent'] {
  const { depths, beaten } = progress.descent;
  const open = COMMANDER_IDS.map((id) => [id, Math.min(DEPTH_IDS.length, depths[id] ?? 0)]);
  const metOf = (kind: string): string[] => idsMet(progress, kind);
  return {
    depths: Object.fromEntries(open) as ProgressView['descent']['depths'],
    met: { relic: metOf('relic'), mod: metOf('mod'), foe: metOf('foe'), event: metOf('event') },
    beaten,
    locked: [
      ...RELIC_IDS.filter((id) => !isOpen(progress, 'relic', id)),
      ...MOD_IDS.filter((id) => !isOpen(progress, 'mod', id)),
    ],
  };
}

export function progressView(progress: Progress): ProgressView {
  const achievements = ACHIEVEMENT_IDS.map((id) => {
    const { goal } = ACHIEVEMENTS[id];
    const earned = progress.earned.includes(id);
    return [id, { earned, value: earned ? goal : Math.min(goal, progress.values[id] ?? 0) }];
  });
  return {
    loadout: progress.loadout,
    achievements: Object.fromEntries(achievements) as ProgressView['achievements'],
    bonus: earnedBonus(progress),
    commanders: COMMANDER_IDS.filter((id) => isOpen(progress, 'commander', id)),
    challenges: CHALLENGE_IDS.filter((id) => isOpen(progress, 'challenge', id)),
    trainingOffered: progress.trainingOffered,
    hintsSeen: progress.hintsSeen,
    descent: descentView(progress),
  };
}
