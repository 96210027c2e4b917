import type { Shelf } from '@shared/shelves';
import { create } from 'zustand';

/** How the player left the last shop, which is how the next one opens. */
export const useBrowsing = create<{ shelf: Shelf; onlyAffordable: boolean }>()(() => ({
  shelf: 'direct',
  onlyAffordable: false,
}));
