import type { DescentView } from '@shared/descentView';
import type { BattleView, RunView } from '@shared/view';
import { useBattle } from '../useBattle';

/** As `useBattle`, for use under `DescentHud`. */
export function useDescent<Selection>(
  select: (descent: DescentView, battle: BattleView, view: RunView) => Selection,
): Selection {
  return useBattle((view, battle) => {
    if (!view.descent) throw new Error('This part of the HUD is shown only in a Descent.');
    return select(view.descent, battle, view);
  });
}
