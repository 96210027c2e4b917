import { hasScreen } from '@renderer/game/phases';
import { useGame } from '@renderer/game/store';
import type { Snapshot } from '@shared/ipc';
import { Suspense } from 'react';
import { ShopScreen } from '../shop/ShopScreen';
import { MatchScreen } from '../versus/lazy';
import { GameOverScreen } from './GameOverScreen';
import { LevelUpScreen } from '../levelUp/LevelUpScreen';
import { RoundCompleteScreen } from './RoundCompleteScreen';

const viewWithScreen = ({ view }: Snapshot) => (view && hasScreen(view.phase) ? view : null);

const isLivePause = ({ session }: Snapshot): boolean => session !== null && session.paused && !session.replay;

export const battleCover = (game: Snapshot): 'pause' | 'screen' | null =>
  isLivePause(game) ? 'pause' : viewWithScreen(game) && 'screen';

export function PhaseScreen() {
  const view = useGame(viewWithScreen);

  if (!view) return null;
  if (view.match) {
    return (
      <Suspense>
        <MatchScreen view={view} match={view.match} />
      </Suspense>
    );
  }
  const { phase, player } = view;
  // In Training the coach closes each lesson.
  const coached = view.setup.mode === 'training';
  switch (phase.kind) {
    case 'shop':
      return <ShopScreen phase={phase} view={view} />;
    case 'levelUp':
      return <LevelUpScreen key={phase.slot} phase={phase} powers={player.powers} />;
    case 'roundComplete':
      return coached ? null : <RoundCompleteScreen phase={phase} round={view.round} player={player} />;
    case 'gameOver':
      return coached || view.descent ? null : <GameOverScreen result={phase.result} />;
    default:
      return null;
  }
}
