import { useAim } from '@renderer/game/aim';
import { hasDice, hasHealth, tankOfSeat } from '@renderer/game/match';
import { standingFoes } from '@renderer/game/targets';
import { Prompt } from '@renderer/input';
import { chooseTarget } from '@renderer/input/aiming';
import { classes, formatMoney, formatNumber, Glyph, Icon, Pressable, SeatBadge, Tooltip } from '@renderer/ui';
import type { SeatView } from '@shared/matchView';
import { t } from '@shared/messages';
import { Readout } from '../../Readout';
import { useBattle, useCanAim } from '../../useBattle';
import { SeatBar } from '../SeatBar';
import { TeamMark } from '../TeamMark';
import { inColorOf, useMatch } from '../useMatch';
import styles from './SeatCard.module.css';

const LOW_HEALTH = 0.3;

function Details({ seat }: { seat: SeatView }) {
  const showsMadness = useBattle(hasDice);
  const hasShop = useBattle(({ setup }) => setup.match?.options.arms === 'shop');
  const { score, sideScore, kills, damage, madness, team, computer } = seat;
  return (
    <>
      {computer && <p>{t('hud.match.seat.computer', { level: t(`versusScreens.drivers.${computer}`) })}</p>}
      <p>{t('hud.match.seat.record', { score, kills, damage })}</p>
      {team !== null && <p>{t('hud.match.seat.team', { team: String(team), score: sideScore })}</p>}
      {showsMadness && <p>{t('hud.match.seat.madness', { slot: madness })}</p>}
      {hasShop && <p>{t('hud.match.seat.money', { money: formatMoney(seat.money) })}</p>}
    </>
  );
}

/** The seat's badge. A foe's takes up the aim that is kept for it. */
function Emblem({ seat, tank }: { seat: SeatView; tank: number }) {
  const isFoe = useBattle((view) => standingFoes(view).includes(tank));
  const isTarget = useAim((aim) => aim.target === tank);
  const canAim = useCanAim();
  const art = (
    <>
      <span className={styles.portrait}>
        <Icon name={seat.commander} size={2.9} />
      </span>
      <SeatBadge {...seat} />
    </>
  );
  if (!isFoe || !canAim) return <span className={styles.emblem}>{art}</span>;
  const tip = (
    <p>
      {t('hud.target.tip')} <Prompt action="nextTarget" />
    </p>
  );
  return (
    <Tooltip content={tip} side="below">
      <Pressable
        aria-label={t('hud.target.choose', { name: seat.name })}
        aria-current={isTarget}
        className={styles.emblem}
        onClick={() => chooseTarget(tank)}
      >
        {art}
      </Pressable>
    </Tooltip>
  );
}

function Health({ name, tank }: { name: string; tank: number }) {
  const { health, maxHealth, shield } = useBattle((_, { tanks }) => {
    const { health = 0, maxHealth = 1, shield = 0 } = tanks[tank] ?? {};
    return { health, maxHealth, shield };
  });
  return (
    <span
      role="meter"
      aria-label={t('hud.match.seat.health', { name })}
      aria-valuemin={0}
      aria-valuemax={maxHealth}
      aria-valuenow={health}
      aria-valuetext={t(shield > 0 ? 'hud.tank.shielded' : 'hud.tank.figures', { health, maxHealth, shield })}
      data-low={health <= maxHealth * LOW_HEALTH}
      className={styles.health}
    >
      <SeatBar tank={tank} className={styles.bar} />
      <b className="display">{formatNumber(health)}</b>
    </span>
  );
}

export function SeatCard({ seat: number }: { seat: number }) {
  const seat = useMatch(({ seats }) => seats[number]);
  const isActing = useMatch(({ acting }) => acting === number);
  const tank = useBattle((view) => tankOfSeat(view, number));
  const showsHealth = useBattle(hasHealth);
  if (!seat) return null;
  const { name, score, team, standing, aimSet } = seat;
  return (
    <li className={styles.card} style={inColorOf(seat)} aria-current={isActing} data-out={!standing}>
      <Emblem seat={seat} tank={tank} />
      <Readout name={name} tip={<Details seat={seat} />} className={styles.body}>
        <span className={styles.name}>
          <TeamMark team={team} />
          <bdi>{name}</bdi>
          {aimSet && (
            <span role="img" aria-label={t('hud.match.seat.aimSet')} className={styles.set}>
              <Glyph name="lock" />
            </span>
          )}
        </span>
        {showsHealth ? (
          <Health name={name} tank={tank} />
        ) : (
          <span className={styles.health}>
            <SeatBar tank={tank} className={styles.bar} />
          </span>
        )}
        <span
          key={score}
          role="img"
          aria-label={t(showsHealth ? 'hud.match.seat.score' : 'hud.match.seat.dealt', { score })}
          className={classes(styles.score, score !== 0 && styles.changed)}
        >
          <Glyph name={showsHealth ? 'trophy' : 'target'} />
          {formatNumber(score)}
        </span>
      </Readout>
    </li>
  );
}
