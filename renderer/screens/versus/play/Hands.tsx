import { Icon, Panel } from '@renderer/ui';
import type { MatchView } from '@shared/matchView';
import { listOf, t } from '@shared/messages';
import { weaponName } from '@shared/words/names';
import { SeatName, toneOf } from '../parts/SeatName';
import styles from './DraftScreen.module.css';

/** What everyone has picked, and the places still to fill. */
export function Hands({
  match: { seats, acting },
  draft,
}: {
  match: MatchView;
  draft: NonNullable<MatchView['draft']>;
}) {
  return (
    <Panel aria-label={t('versusScreens.draft.picks')} className={styles.hands}>
      <ul data-roomy={seats.length <= 4}>
        {seats.map((seat, index) => {
          const hand = draft.spread.filter(({ takenBy }) => takenBy === index).map(({ weapon }) => weapon);
          return (
            <li key={index} aria-current={index === acting} style={toneOf(seat)}>
              <SeatName seat={seat} />
              <span className="visually-hidden">{listOf(hand.map(weaponName))}</span>
              <span className={styles.hand}>
                {Array.from({ length: draft.picks }, (_, slot) => {
                  const weapon = hand[slot];
                  return <span key={slot}>{weapon && <Icon name={weapon} />}</span>;
                })}
              </span>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
