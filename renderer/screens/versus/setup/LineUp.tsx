import { useClaims } from '@renderer/input/seats/claims';
import { classes, formatPercent, Glyph, Icon, Pressable } from '@renderer/ui';
import { NO_HANDICAP, SEATS, type MatchSeat } from '@shared/content/versus';
import type { Problems } from '@shared/matchSetup';
import { t } from '@shared/messages';
import { commanderName } from '@shared/words/names';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import card from '../../parts/card.module.css';
import { toneOf } from '../parts/SeatName';
import { SeatTank } from '../parts/SeatTank';
import { driverName, teamName } from '../parts/words';
import styles from './LineUp.module.css';
import { addSeat, removeSeat } from './store';

interface SeatCardProps {
  seat: MatchSeat;
  index: number;
  facing: 1 | -1;
  hasProblem: boolean;
  onEdit: () => void;
}

function SeatCard({ seat, index, facing, hasProblem, onEdit }: SeatCardProps) {
  const { name, computer, team, commander, handicap } = seat;
  const pad = useClaims(({ pads }) => pads[index]);
  return (
    <Pressable data-seat={index} className={classes('cut', card.card, styles.card)} onClick={onEdit}>
      <span className="visually-hidden">{t('versusScreens.seat.title', { number: index + 1 })}</span>
      <span className={classes('caption', styles.team)}>{team !== null && teamName(team)}</span>
      <SeatTank seat={seat} facing={facing} className={styles.tank} />
      <span className={classes(styles.name, hasProblem && styles.flag)}>
        {hasProblem && <Glyph name="warning" />}
        <bdi>{name}</bdi>
      </span>
      <span className={styles.driver}>
        <Glyph name={computer ? 'chip' : pad === undefined ? 'person' : 'gamepad'} />
        {pad === undefined ? driverName(computer) : t('versusScreens.seat.pad', { number: pad + 1 })}
      </span>
      <span className={styles.kit}>
        <Icon name={commander} size={2.6} />
        <span className={styles.commander}>{commanderName(commander)}</span>
        {handicap !== NO_HANDICAP && <span className={styles.flag}>{formatPercent(handicap / 100)}</span>}
      </span>
    </Pressable>
  );
}

interface LineUpProps {
  seats: readonly MatchSeat[];
  problems: Problems;
  onEdit: (seat: number) => void;
}

export function LineUp({ seats, problems, onEdit }: LineUpProps) {
  const list = useRef<HTMLUListElement>(null);
  // The button that was pressed may go, and must not take the focus with it.
  const keepingFocus = (change: () => void, seat: number) => {
    flushSync(change);
    if (!list.current?.contains(document.activeElement))
      list.current?.querySelector<HTMLElement>(`[data-seat="${seat}"]`)?.focus();
  };
  return (
    <ul ref={list} aria-label={t('versusScreens.setup.seats')} className={styles.lineUp}>
      {seats.map((seat, index) => (
        <li key={index} className={styles.seat} style={toneOf(seat)}>
          <SeatCard
            seat={seat}
            index={index}
            facing={index < seats.length / 2 ? 1 : -1}
            hasProblem={Object.keys(problems).some((where) => where.startsWith(`seats.${index}.`))}
            onEdit={() => onEdit(index)}
          />
          {seats.length > SEATS.fewest && (
            <Pressable
              aria-label={t('versusScreens.setup.remove', { name: seat.name })}
              className={styles.remove}
              onClick={() => keepingFocus(() => removeSeat(index), Math.max(0, index - 1))}
            >
              <Glyph name="close" />
            </Pressable>
          )}
        </li>
      ))}
      {seats.length < SEATS.most && (
        <li className={styles.vacancy}>
          <Pressable className="cut" onClick={() => keepingFocus(() => addSeat(null), seats.length)}>
            <Glyph name="person" />
            {t('versusScreens.setup.addPerson')}
          </Pressable>
          <Pressable className="cut" onClick={() => keepingFocus(() => addSeat('regular'), seats.length)}>
            <Glyph name="chip" />
            {t('versusScreens.setup.addComputer')}
          </Pressable>
        </li>
      )}
    </ul>
  );
}
