// The texts of mods, Depths and goals, with their figures put in.
import { SWIFT_EXCHANGES, type GoalId } from '../content/descent/aims';
import { DEPTH_FIGURES, type DepthId } from '../content/descent/depths';
import { MOD_FIGURES, type ModId } from '../content/descent/mods';
import { say, t } from '../messages';

export function modDescription(id: ModId): string {
  const figures: Record<string, number> = MOD_FIGURES[id];
  return say({ id: `mods.${id}.description`, values: { ...figures, more: (figures.force ?? 1) - 1 } });
}

export const depthDescription = (id: DepthId): string =>
  say({ id: `depths.${id}.description`, values: DEPTH_FIGURES });

export const goalText = (id: GoalId): string => t(`goals.${id}`, { exchanges: SWIFT_EXCHANGES });
