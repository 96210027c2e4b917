import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Confirm } from '@renderer/ui';
import type { NewRun } from '@shared/ipc';
import { useState, type ReactNode } from 'react';
import { closePages } from '../navigation';
import { modeName } from '../parts/labels';

async function startRun(run: NewRun, replace: boolean): Promise<void> {
  if ((await request('startRun', { run, replace })).ok) closePages();
}

/** Starts a run, asking first if that would end a suspended one. The caller draws `question`. */
export function useStartRun(): { start: (run: NewRun) => void; question: ReactNode } {
  const suspended = useGame((game) => game.profile.suspended);
  const [pending, setPending] = useState<NewRun | null>(null);

  const start = (run: NewRun) => {
    if (suspended) setPending(run);
    else void startRun(run, false);
  };

  const question = pending && suspended && (
    <Confirm
      title="Abandon your run?"
      action="Abandon and Start"
      onCancel={() => setPending(null)}
      onConfirm={() => {
        setPending(null);
        void startRun(pending, true);
      }}
    >
      <p>
        Your {modeName(suspended.setup)} run is waiting in round {suspended.round}. Starting another ends it
        there, and it is recorded as abandoned.
      </p>
    </Confirm>
  );
  return { start, question };
}
