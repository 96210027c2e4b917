import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import type { Settings } from '@shared/settings';
import { startTransition, useOptimistic } from 'react';

/** A change shows before the main process has answered, so that a slider keeps up with the hand. */
export function useSetting<Name extends keyof Settings>(name: Name) {
  const [value, show] = useOptimistic(useGame((game) => game.settings[name]));
  const change = (next: Settings[Name]) =>
    startTransition(async () => {
      show(next);
      await request('changeSettings', { [name]: next });
    });
  return [value, change] as const;
}
