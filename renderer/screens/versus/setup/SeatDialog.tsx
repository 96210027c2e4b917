import { hueOf, seatColor, shapeOf } from '@renderer/theme/seats';
import { Button, Choice, Dialog, Glyph, Icon, SeatBadge } from '@renderer/ui';
import { COMMANDER_IDS, COMMANDERS } from '@shared/content/commanders';
import { COMPUTER_LEVELS, HANDICAP, SEATS, type MatchSeat, type MatchSetup } from '@shared/content/versus';
import { matchProblems } from '@shared/matchSetup';
import { say, t } from '@shared/messages';
import { commanderName } from '@shared/words/names';
import type { ReactNode } from 'react';
import { Tile } from '../../parts/Tile';
import { SeatName, toneOf } from '../parts/SeatName';
import { SeatTank } from '../parts/SeatTank';
import { driverName, teamName } from '../parts/words';
import { NameField } from './NameField';
import { PadClaim } from './PadClaim';
import styles from './SeatDialog.module.css';
import { Stepper } from './Stepper';
import { stepsOf } from './steps';
import { changeSeat } from './store';
import { Swatches } from './Swatches';

const NO_TEAM = -1;

const labelOf = (field: keyof MatchSeat | 'pad'): string => t(`versusScreens.seat.fields.${field}`);

function Row({ field, children }: { field: keyof MatchSeat | 'pad'; children: ReactNode }) {
  return (
    <>
      <span className="caption">{labelOf(field)}</span>
      {children}
    </>
  );
}

function Portrait({ seat }: { seat: MatchSeat }) {
  const { special } = COMMANDERS[seat.commander];
  return (
    <div className={styles.portrait}>
      <SeatTank seat={seat} />
      <SeatName seat={seat} />
      <p>
        <span className="caption">{t(`powers.${special}.name`)}</span>
        {t(`powers.${special}.summary`)}
      </p>
    </div>
  );
}

interface SeatDialogProps {
  match: MatchSetup;
  index: number;
  onClose: () => void;
}

export function SeatDialog({ match: { seats, options }, index, onClose }: SeatDialogProps) {
  const seat = seats[index];
  if (!seat) return null;
  const change = (changes: Partial<MatchSeat>) => changeSeat(index, changes);
  // A clash is charged to the later of two seats, so this one is judged as if it came last.
  const problems = matchProblems({ seats: [...seats.toSpliced(index, 1), seat], options });
  const nameProblem = problems[`seats.${seats.length - 1}.name`];
  const problem = nameProblem ?? problems.seats;

  const actions = (
    <>
      <p role="status" className={styles.problem}>
        {problem && (
          <>
            <Glyph name="warning" /> {say(problem)}
          </>
        )}
      </p>
      <Button variant="primary" onClick={onClose}>
        {t('versusScreens.done')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('versusScreens.seat.title', { number: index + 1 })}
      onClose={onClose}
      actions={actions}
      className={styles.dialog}
    >
      <div className={styles.seat} style={toneOf(seat)}>
        <Portrait seat={seat} />
        <div className={styles.rows}>
          <Row field="name">
            <NameField
              name={seat.name}
              isWrong={nameProblem !== undefined}
              onChange={(name) => change({ name })}
              onEnter={onClose}
            />
          </Row>
          <Row field="computer">
            <Choice
              label={labelOf('computer')}
              options={[null, ...COMPUTER_LEVELS].map((level) => ({
                value: level ?? ('person' as const),
                label: (
                  <>
                    <Glyph name={level ? 'chip' : 'person'} /> {driverName(level)}
                  </>
                ),
              }))}
              value={seat.computer ?? 'person'}
              onChange={(driver) => change({ computer: driver === 'person' ? null : driver })}
            />
          </Row>
          <Row field="color">
            <Swatches
              label={labelOf('color')}
              value={seat.color}
              nameOf={(color) => t(`seats.colors.${hueOf(color)}`)}
              draw={(color) => <span className={styles.paint} style={{ background: seatColor(color) }} />}
              onChange={(color) => change({ color })}
            />
          </Row>
          <Row field="badge">
            <Swatches
              label={labelOf('badge')}
              value={seat.badge}
              nameOf={(badge) => t(`seats.badges.${shapeOf(badge)}`)}
              draw={(badge) => <SeatBadge color={seat.color} badge={badge} />}
              onChange={(badge) => change({ badge })}
            />
          </Row>
          <Row field="commander">
            <div role="group" aria-label={labelOf('commander')} className={styles.swatches}>
              {COMMANDER_IDS.map((commander) => (
                <Tile
                  key={commander}
                  chosen={commander === seat.commander}
                  onClick={() => change({ commander })}
                >
                  <Icon name={commander} size={2.6} />
                  {commanderName(commander)}
                </Tile>
              ))}
            </div>
          </Row>
          <Row field="team">
            <Choice
              label={labelOf('team')}
              options={[
                { value: NO_TEAM, label: t('versusScreens.seat.noTeam') },
                ...Array.from({ length: SEATS.teams }, (_, team) => ({ value: team, label: teamName(team) })),
              ]}
              value={seat.team ?? NO_TEAM}
              onChange={(team) => change({ team: team === NO_TEAM ? null : team })}
            />
          </Row>
          <Row field="handicap">
            <Stepper
              label={labelOf('handicap')}
              values={stepsOf(HANDICAP)}
              value={seat.handicap}
              textOf={(handicap) =>
                t('versusScreens.seat.handicap', { share: handicap / 100, arms: options.arms })
              }
              onChange={(handicap) => change({ handicap })}
            />
          </Row>
          <Row field="pad">
            {seat.computer ? (
              <p className={styles.line}>{t('versusScreens.seat.noPad')}</p>
            ) : (
              <PadClaim seat={index} />
            )}
          </Row>
        </div>
      </div>
    </Dialog>
  );
}
