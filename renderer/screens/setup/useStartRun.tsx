import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Confirm } from '@renderer/ui';
import { isDaily, kindOf } from '@shared/content/modes';
import type { NewRun } from '@shared/ipc';
import { t } from '@shared/messages';
import type { RunSetup } from '@shared/run';
import { modeName } from '@shared/words/names';
import { useState, type ReactNode } from 'react';
import { closePages } from '../parts/navigation';

/** In a sentence, a Daily goes without its twist. */
const nameOf = (setup: RunSetup): string => (setup.mode === 'daily' ? t('modes.daily') : modeName(setup));

async function startRun(run: NewRun, replace: boolean): Promise<void> {
  if ((await request('startRun', { run, replace })).ok) closePages();
}

/** Starts a run, asking first if that would end a suspended one. The caller draws `question`. */
export function useStartRun(mode: NewRun['mode']): { start: (run: NewRun) => void; question: ReactNode } {
  // A Daily has a place of its own, and every other run of its kind shares one.
  const kind = mode === 'descent-daily' ? 'descent' : kindOf({ mode });
  const suspended = useGame(({ profile }) =>
    profile.suspendedRuns.find(
      ({ setup }) => kindOf(setup) === kind && isDaily(setup) === mode.endsWith('daily'),
    ),
  );
  const [pending, setPending] = useState<NewRun | null>(null);

  const start = (run: NewRun) => {
    if (suspended) setPending(run);
    else void startRun(run, false);
  };

  const question = pending && suspended && (
    <Confirm
      title={t('screens.setup.replace.title')}
      action={t('screens.setup.replace.action')}
      onCancel={() => setPending(null)}
      onConfirm={() => {
        setPending(null);
        void startRun(pending, true);
      }}
    >
      <p>
        {kind === 'descent'
          ? t('descent.setup.replace')
          : t('screens.setup.replace.text', { mode: nameOf(suspended.setup), round: suspended.round })}
      </p>
    </Confirm>
  );
  return { start, question };
}
