import { send } from '@renderer/game/connection';
import { Button, classes, formatMoney, formatNumber, Overlay, Panel } from '@renderer/ui';
import { POINTS, type MatchOptions } from '@shared/content/versus';
import type { MatchView, SeatView } from '@shared/matchView';
import { t } from '@shared/messages';
import { SeatName, toneOf } from '../parts/SeatName';
import { SeatTank } from '../parts/SeatTank';
import { ranked } from '../parts/standings';
import { sideKind, sideName, teamName } from '../parts/words';
import { ALLOWANCES, gainText } from './pay';
import styles from './TableScreen.module.css';

const REASONS = ['round', 'kill', 'damage', 'ownGoal', 'madness'] as const;

interface Column {
  label: string;
  figureOf: (seat: SeatView) => number;
  format: (figure: number) => string;
  /** It is a sum, and stands even when it is nothing for everyone. */
  total?: 'points' | 'money';
}

const signed = (amount: number): string => t('versusScreens.table.signed', { amount });

function columnsOf({ seats, hasTeams }: MatchView, hasMoney: boolean): Column[] {
  const points: Column[] = [
    ...REASONS.map((reason) => ({
      label: t(`versusScreens.table.reasons.${reason}`),
      figureOf: ({ round }: SeatView) => round.points[reason],
      format: signed,
    })),
    {
      label: t('versusScreens.table.points'),
      figureOf: ({ score }) => score,
      format: formatNumber,
      total: 'points',
    },
  ];
  if (hasTeams)
    points.push({
      label: t('versusScreens.table.side'),
      figureOf: ({ sideScore }) => sideScore,
      format: formatNumber,
      total: 'points',
    });
  const money: Column[] = [
    { label: t('versusScreens.pay.earned'), figureOf: ({ round }) => round.earned, format: gainText },
    ...ALLOWANCES.map((kind) => ({
      label: t(`versusScreens.pay.${kind}.name`),
      figureOf: ({ allowance }: SeatView) => allowance[kind],
      format: gainText,
    })),
    { label: t('screens.facts.money'), figureOf: (seat) => seat.money, format: formatMoney, total: 'money' },
  ];
  return [...points, ...(hasMoney ? money : [])].filter(
    ({ total, figureOf }) => total ?? seats.some((seat) => figureOf(seat) !== 0),
  );
}

function Row({ seat, columns, hasWon }: { seat: SeatView; columns: Column[]; hasWon: boolean }) {
  return (
    <tr style={toneOf(seat)} data-won={hasWon}>
      <td className={styles.place}>{formatNumber(seat.place)}</td>
      <th scope="row">
        <span className={styles.who}>
          <SeatTank seat={seat} />
          <SeatName seat={seat} />
          {seat.team !== null && <small>{teamName(seat.team)}</small>}
        </span>
      </th>
      {columns.map(({ label, figureOf, format, total }) => (
        <td key={label} data-total={total} data-sign={Math.sign(figureOf(seat))}>
          {total || figureOf(seat) !== 0 ? format(figureOf(seat)) : t('versusScreens.table.nothing')}
        </td>
      ))}
    </tr>
  );
}

interface TableScreenProps {
  match: MatchView;
  table: NonNullable<MatchView['table']>;
  round: number;
  options: MatchOptions;
}

/** Between rounds: who stands where, and what each was paid for. */
export function TableScreen({ match, table: { winners, isLast }, round, options }: TableScreenProps) {
  const goesShopping = options.arms === 'shop' && !isLast;
  const columns = columnsOf(match, goesShopping);
  const victors = winners.flatMap((seat) => match.seats[seat] ?? []);
  const onward = goesShopping ? 'screens.roundComplete.continue' : 'versusScreens.table.next';
  return (
    <Overlay label={t('versusScreens.table.label')} className={styles.screen}>
      <h1>
        <span className="chrome">{t('versusScreens.pause.round', { round, rounds: options.rounds })}</span>
        <span className={classes('neon', styles.verdict)}>
          {victors.length > 0
            ? t('versusScreens.table.won', { name: sideName(victors), winner: sideKind(victors) })
            : t('versusScreens.table.drawn')}
        </span>
      </h1>
      <Panel className={styles.sheet}>
        <table data-roomy={match.seats.length <= 4}>
          <thead>
            <tr className="caption">
              <th>
                <span className="visually-hidden">{t('versusScreens.table.place')}</span>
              </th>
              <th>
                <span className="visually-hidden">{t('versusScreens.table.name')}</span>
              </th>
              {columns.map(({ label, total }) => (
                <th key={label} data-total={total}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ranked(match.seats).map((seat) => (
              <Row key={seat.color} seat={seat} columns={columns} hasWon={victors.includes(seat)} />
            ))}
          </tbody>
        </table>
      </Panel>
      <footer>
        <p>
          {options.arms === 'draft'
            ? t('versusScreens.table.draftScoring')
            : t('versusScreens.table.scoring', POINTS)}{' '}
          {goesShopping && t('versusScreens.table.grants')}
        </p>
        <Button variant="primary" size="large" autoFocus onClick={() => send({ type: 'continue' })}>
          {t(isLast ? 'versusScreens.table.finish' : onward)}
        </Button>
      </footer>
    </Overlay>
  );
}
