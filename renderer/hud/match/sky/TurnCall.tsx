import { actingPerson, actingSeat } from '@renderer/game/match';
import { Prompt, useDevice } from '@renderer/input';
import { pass } from '@renderer/input/planting';
import { useClaims } from '@renderer/input/seats/claims';
import { Button, classes, SeatBadge } from '@renderer/ui';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import line from '../../sky/Announcements.module.css';
import { Advice, Hint } from '../../sky/TurnLine';
import { useBattle, useCanPlay } from '../../useBattle';
import { TeamMark } from '../TeamMark';
import { inColorOf, useMatch } from '../useMatch';
import { Timer } from './Timer';
import styles from './TurnCall.module.css';

/** What is going on while it is nobody's turn. */
function interlude({ phase, battle, match }: RunView): string | null {
  if (phase.kind === 'growth') return battle?.crackCount ? t('hud.turn.growth') : null;
  if (phase.kind !== 'shot' || phase.owner !== null) return null;
  return match && battle?.shells.some(({ hazard }) => !hazard) ? t('hud.match.volley') : null;
}

function PlantingAdvice() {
  const isByMouse = useDevice(({ device }) => device === 'mouse');
  return (
    <>
      {isByMouse ? (
        <span className={line.hint}>{t('hud.match.plant.mouse')}</span>
      ) : (
        <>
          <Hint actions={['angleLeft', 'angleRight']}>{t('hud.match.plant.choose')}</Hint>
          <Hint actions={['act']}>{t('hud.match.plant.root')}</Hint>
        </>
      )}
      <Button size="small" aria-label={t('hud.match.plant.pass')} className={styles.pass} onClick={pass}>
        <Prompt action="reroll" />
        {t('hud.match.plant.pass')}
      </Button>
    </>
  );
}

function Task() {
  const kind = useBattle(({ phase }) => phase.kind);
  const person = useBattle(actingPerson);
  const maySkip = useMatch(({ canSkip }) => canSkip);
  const canPlay = useCanPlay();
  if (!canPlay) return null;
  if (maySkip) return <Hint actions={['act']}>{t('hud.match.skip')}</Hint>;
  if (person === undefined) return null;
  return kind === 'plant' ? <PlantingAdvice /> : <Advice />;
}

/** Whose turn it is, large enough to be read from across a room, and what they should press. */
export function TurnCall() {
  const seat = useBattle(actingSeat);
  const number = useMatch(({ acting }) => acting ?? -1);
  const pad = useClaims(({ pads }) => pads[number]);
  const isPlanting = useBattle(({ phase }) => phase.kind === 'plant');
  const between = useBattle(interlude);
  const note = seat?.computer
    ? t(`versusScreens.drivers.${seat.computer}`)
    : pad !== undefined && t('input.pads.pad', { number: pad + 1 });
  return (
    <div className={styles.call}>
      {seat ? (
        <p key={number} className={styles.whose} style={inColorOf(seat)}>
          <SeatBadge {...seat} />
          <strong className="display">
            {t.rich(isPlanting ? 'hud.match.whispers' : 'hud.match.turn', {
              name: seat.name,
              who: (name) => <bdi>{name}</bdi>,
            })}
          </strong>
          <TeamMark team={seat.team} />
          {note && <small>{note}</small>}
        </p>
      ) : (
        between && <p className={classes('display', styles.between)}>{between}</p>
      )}
      <Timer />
      <p className={styles.task}>
        <Task />
      </p>
    </div>
  );
}
