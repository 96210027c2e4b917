import { useGame } from '@renderer/game/store';

/** Starting to play answers the offer of Training as well as its buttons do. */
export const useIsNewcomer = (): boolean =>
  useGame(
    ({ profile: { progress, suspended, lifetime } }) =>
      !progress.trainingOffered &&
      !suspended &&
      lifetime.totalRuns === 0 &&
      progress.descent.met.foe.length === 0,
  );
