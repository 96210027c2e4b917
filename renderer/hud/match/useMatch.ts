import { seatColor } from '@renderer/theme/seats';
import type { MatchSeat } from '@shared/content/versus';
import type { MatchView } from '@shared/matchView';
import type { BattleView, RunView } from '@shared/view';
import type { CSSProperties } from 'react';
import { useBattle } from '../useBattle';

/** As `useBattle`, for use under `MatchHud`. */
export function useMatch<Selection>(
  select: (match: MatchView, view: RunView, battle: BattleView) => Selection,
): Selection {
  return useBattle((view, battle) => {
    if (!view.match) throw new Error('This part of the HUD is shown only in a match.');
    return select(view.match, view, battle);
  });
}

/** A style that gives an element, and all within it, a seat's colour as `--seat`. */
export const inColorOf = ({ color }: Pick<MatchSeat, 'color'>): CSSProperties =>
  ({ '--seat': seatColor(color) }) as CSSProperties;
