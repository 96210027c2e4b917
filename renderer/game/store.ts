import type { Snapshot } from '@shared/ipc';
import { create } from 'zustand';

/** The renderer's copy of the main process's snapshot. `connect` fills it before anything is drawn. */
export const useGame = create<Snapshot>()(() => ({}) as Snapshot);
