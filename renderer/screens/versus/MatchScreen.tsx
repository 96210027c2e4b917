import type { MatchView } from '@shared/matchView';
import type { RunView } from '@shared/view';
import { LevelUpScreen } from '../levelUp/LevelUpScreen';
import { EndScreen } from './end/EndScreen';
import { DraftScreen } from './play/DraftScreen';
import { MatchShop, Stocking } from './play/MatchShop';
import { TableScreen } from './play/TableScreen';
import { TurnFrame, TurnPlate } from './play/TurnPlate';

/** What covers the battle in a match. Each seat's screen has its own key, so that no press meant for one lands on the next. */
export function MatchScreen({ view, match }: { view: RunView; match: MatchView }) {
  const { phase, player, setup, round } = view;
  const seat = match.seats[player.seat];
  if (!seat || !setup.match) return null;
  const { options } = setup.match;
  switch (phase.kind) {
    case 'shop':
      return <MatchShop key={player.seat} {...{ phase, view, match, seat, options }} />;
    case 'stocking':
      return <Stocking seats={match.seats} />;
    case 'choice':
      return match.draft && <DraftScreen match={match} draft={match.draft} />;
    case 'levelUp':
      return (
        <LevelUpScreen key={`${player.seat} ${phase.slot}`} phase={phase} powers={player.powers}>
          <TurnPlate seat={seat} />
          <TurnFrame seat={seat} />
        </LevelUpScreen>
      );
    case 'roundComplete':
      return (
        match.table && (
          <TableScreen match={match} table={match.table} round={round.number} options={options} />
        )
      );
    case 'gameOver':
      return phase.result.match && <EndScreen match={match} result={phase.result.match} />;
    default:
      return null;
  }
}
