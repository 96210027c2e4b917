import { formatNumber, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { Seed } from '../../parts/Seed';
import { SeatName } from '../parts/SeatName';
import { ranked } from '../parts/standings';
import { presetName } from '../parts/words';
import styles from './play.module.css';

/** The standings, beside the pause menu. */
export function MatchSoFar({ view: { setup, match, round } }: { view: RunView }) {
  if (!setup.match || !match) return null;
  const { options } = setup.match;
  return (
    <Panel className={styles.soFar} aria-label={t('versusScreens.pause.thisMatch')}>
      <header>
        <p className="caption">{presetName(options)}</p>
        <h2 className="display">
          {t('versusScreens.pause.round', { round: round.number, rounds: options.rounds })}
        </h2>
      </header>
      <ol>
        {ranked(match.seats).map((seat) => (
          <li key={seat.color}>
            <span>{formatNumber(seat.place)}</span>
            <SeatName seat={seat} />
            <span>{t('versusScreens.end.points', { points: seat.score })}</span>
          </li>
        ))}
      </ol>
      <Seed setup={setup} copyable />
    </Panel>
  );
}
