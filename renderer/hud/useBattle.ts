import { useGame } from '@renderer/game/store';
import { isAiming, playableView } from '@renderer/input/turnState';
import type { BattleView, RunView } from '@shared/view';
import { useShallow } from 'zustand/react/shallow';

/** Renders again only when the selection changes, which keeps React out of the ticks. For use under `Hud`. */
export function useBattle<Selection>(select: (view: RunView, battle: BattleView) => Selection): Selection {
  return useGame(
    useShallow(({ view }) => {
      if (!view?.battle) throw new Error('The HUD is shown only in a battle.');
      return select(view, view.battle);
    }),
  );
}

export const useCanPlay = (): boolean => useGame((game) => playableView(game) !== null);

export const useCanAim = (): boolean => useGame((game) => isAiming(playableView(game)));
