import { useGame } from '@renderer/game/store';
import type { RunResult } from '@shared/run';
import { create } from 'zustand';
import { Ending } from './Ending';
import { Summary } from './Summary';

/** Kept outside React, because the end is unmounted while its replay plays, and then comes back. */
const useTold = create<{ isTold: boolean }>()(() => ({ isTold: false }));
useGame.subscribe(({ session, view }) => {
  if (!session?.replay && view?.phase.kind !== 'gameOver') useTold.setState({ isTold: false });
});

/** A winner is told the ending first. */
export function End({ result }: { result: RunResult }) {
  const isReplay = useGame(({ session }) => Boolean(session?.replay));
  const { isTold } = useTold();
  const { descent } = result;
  if (!descent) return null;
  if (descent.ending && !isTold && !isReplay)
    return <Ending id={descent.ending} onDone={() => useTold.setState({ isTold: true })} />;
  return <Summary result={result} descent={descent} />;
}
