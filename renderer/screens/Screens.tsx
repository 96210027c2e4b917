import { useGame } from '@renderer/game/store';
import { Activity, Suspense } from 'react';
import { DescentScreen } from './descent/lazy';
import { Menus } from './Menus';
import { ReplayBar } from './replay/ReplayBar';
import { ReplayDrop } from './replay/ReplayDrop';
import { PauseScreen } from './run/PauseScreen';
import { PhaseScreen } from './run/PhaseScreen';

function RunScreens() {
  const isDescent = useGame(({ view }) => view?.descent !== undefined);
  return (
    <>
      <PhaseScreen />
      <Suspense>{isDescent && <DescentScreen />}</Suspense>
    </>
  );
}

export function Screens() {
  const session = useGame((game) => game.session);
  if (session && !session.replay) {
    return (
      <>
        <Activity mode={session.paused ? 'hidden' : 'visible'}>
          <RunScreens />
        </Activity>
        {session.paused && <PauseScreen />}
      </>
    );
  }

  // The menus wait behind a replay, so that closing it returns to the page it was opened from.
  return (
    <>
      <Activity mode={session ? 'hidden' : 'visible'}>
        <Menus />
      </Activity>
      {session?.replay && (
        <>
          <div inert>
            <RunScreens />
          </div>
          <ReplayBar replay={session.replay} paused={session.paused} />
        </>
      )}
      <ReplayDrop />
    </>
  );
}
