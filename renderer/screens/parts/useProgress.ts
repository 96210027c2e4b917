import { useGame } from '@renderer/game/store';
import type { ProgressView } from '@shared/progress';

export const useProgress = (): ProgressView => useGame((game) => game.profile.progress);
