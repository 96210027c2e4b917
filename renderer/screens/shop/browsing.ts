import { useGame } from '@renderer/game/store';
import type { Shelf } from '@shared/shelves';
import { create } from 'zustand';

/** How the player left the last shop, which is how the next one of that game opens. */
export const useBrowsing = create<{ shelf: Shelf; onlyAffordable: boolean }>()(() => ({
  shelf: 'direct',
  onlyAffordable: false,
}));

useGame.subscribe(({ view }, before) => {
  if (view?.setup.seed !== before.view?.setup.seed) useBrowsing.setState({ shelf: 'direct' });
});
