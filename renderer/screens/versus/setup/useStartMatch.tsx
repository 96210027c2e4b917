import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Confirm } from '@renderer/ui';
import type { MatchSetup } from '@shared/content/versus';
import { t } from '@shared/messages';
import { useState, type ReactNode } from 'react';
import { closePages } from '../../parts/navigation';

/** Starts a match, asking first if that would end a suspended one. The caller draws `question`. */
export function useStartMatch(match: MatchSetup): { start: () => void; question: ReactNode } {
  const suspended = useGame(({ profile }) => profile.suspendedRuns.find(({ setup }) => setup.match));
  const [isAsking, setAsking] = useState(false);
  const begin = async (replace: boolean) => {
    setAsking(false);
    if ((await request('startRun', { run: { mode: 'versus', match }, replace })).ok) closePages();
  };

  const question = isAsking && suspended && (
    <Confirm
      title={t('versusScreens.setup.replace.title')}
      action={t('screens.setup.replace.action')}
      onCancel={() => setAsking(false)}
      onConfirm={() => void begin(true)}
    >
      <p>{t('versusScreens.setup.replace.text', { round: suspended.round })}</p>
    </Confirm>
  );
  return { start: () => (suspended ? setAsking(true) : void begin(false)), question };
}
