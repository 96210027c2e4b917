import { actingSeat, tankOfSeat } from '@renderer/game/match';
import { pause } from '@renderer/input/actions';
import { classes, formatPercent, Glyph, Pressable, Tooltip } from '@renderer/ui';
import { POWER_IDS } from '@shared/content/powers';
import type { MatchView } from '@shared/matchView';
import { t } from '@shared/messages';
import { Feed } from '../../news/Feed';
import { Readout } from '../../Readout';
import { Badges } from '../../sky/Badges';
import badges from '../../sky/Badges.module.css';
import plate from '../../sky/Plate.module.css';
import { Power } from '../../sky/PlayerCorner';
import { useBattle } from '../../useBattle';
import { useMatch } from '../useMatch';
import styles from './Corner.module.css';
import { SeatCard } from './SeatCard';

type Side = 'left' | 'right';

/** With more seats than these, the cards are slim. */
const MOST_ROOMY = 4;
const USUAL_GRAVITY = 100;

/** Team-mates sit together, and two teams of which neither is too large face each other. */
function seatsOn({ seats }: MatchView, side: Side): number[] {
  const sideOf = (seat: number): number => seats[seat]?.side ?? 0;
  const order = [...seats.keys()].sort((a, b) => sideOf(a) - sideOf(b));
  const first = order.filter((seat) => sideOf(seat) === 0).length;
  const most = seats.length > MOST_ROOMY ? MOST_ROOMY : MOST_ROOMY / 2;
  const isDuel = new Set(order.map(sideOf)).size === 2 && Math.max(first, seats.length - first) <= most;
  const split = isDuel ? first : Math.ceil(seats.length / 2);
  return side === 'left' ? order.slice(0, split) : order.slice(split);
}

/** Of whoever is acting. */
function Belongings() {
  const isActing = useBattle((view) => actingSeat(view)?.standing === true);
  const [tank, powers] = useBattle(({ player }) => [player.tank, player.powers] as const);
  if (!isActing) return null;
  return (
    <>
      {POWER_IDS.filter((power) => powers[power] > 0).map((power) => (
        <Power key={power} power={power} level={powers[power]} />
      ))}
      <Badges tank={tank} />
    </>
  );
}

/** What holds for everyone. */
function Rules() {
  const gravity = useBattle(({ setup }) => setup.match?.options.gravity ?? USUAL_GRAVITY);
  const damage = useMatch(({ suddenDeath }) => suddenDeath);
  return (
    <div className={classes(badges.badges, styles.rules)}>
      {damage > 0 && (
        <Readout
          name={t('hud.match.suddenDeath.name')}
          tip={t('hud.match.suddenDeath.tip', { damage })}
          data-alarm
          className={badges.badge}
        >
          <Glyph name="warning" />
          {t('hud.match.suddenDeath.due', { damage })}
        </Readout>
      )}
      {gravity !== USUAL_GRAVITY && (
        <Readout name={t('hud.match.gravity.name')} tip={t('hud.match.gravity.tip')} className={badges.badge}>
          <Glyph name={gravity > USUAL_GRAVITY ? 'down' : 'up'} />
          {t('hud.match.gravity.value', { share: formatPercent(gravity / USUAL_GRAVITY) })}
        </Readout>
      )}
    </div>
  );
}

function PauseButton() {
  return (
    <Tooltip content={t('hud.pause.tip')} side="below">
      <Pressable
        data-anyone
        aria-label={t('hud.pause.name')}
        className={classes('cut', plate.small)}
        onClick={pause}
      >
        <Glyph name="pause" />
      </Pressable>
    </Tooltip>
  );
}

/** Half of the seats, with what has just happened to them. */
export function Corner({ side }: { side: Side }) {
  const seats = useMatch((match) => seatsOn(match, side));
  const tanks = useBattle((view) => seats.map((seat) => tankOfSeat(view, seat)));
  const isCrowd = useMatch((match) => match.seats.length > MOST_ROOMY);
  const isLeft = side === 'left';
  return (
    <div data-keep-clear data-side={side} className={styles.corner}>
      <ul data-crowd={isCrowd} className={styles.seats}>
        {seats.map((seat) => (
          <SeatCard key={seat} seat={seat} />
        ))}
      </ul>
      <div className={styles.details}>
        {isLeft ? <Belongings /> : <PauseButton />}
        {!isLeft && <Rules />}
      </div>
      <Feed side={isLeft ? 'player' : 'enemy'} tanks={tanks} />
    </div>
  );
}
