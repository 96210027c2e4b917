import { request } from '@renderer/game/connection';
import { seatColor } from '@renderer/theme/seats';
import { Button, Icon, Panel } from '@renderer/ui';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { BestShot as Shot } from '@shared/matchRun';
import type { SeatView } from '@shared/matchView';
import { t } from '@shared/messages';
import { PREVIEW_STRIDE } from '@shared/view';
import { weaponName } from '@shared/words/names';
import { SeatName, toneOf } from '../parts/SeatName';
import styles from './BestShot.module.css';

const MARGIN = 80;
const NARROWEST = 760;
/** A lob that goes higher than this leaves the picture, as it left the screen. */
const HIGHEST = -120;
const TANK = 'M-34 0l-8-17h20l8-17h28l8 17h20l-8 17Z';
const BURST = 'M0-78 15-34 48-52 35-15 80-4 36 14 52 48 14 35 0 70-14 35-52 48-36 14-80-4-35-15-48-52-15-34Z';

function pathOf(trail: readonly number[]): string {
  let path = '';
  for (let at = 0; at + 1 < trail.length; at += 2) {
    const [x = 0, y = 0] = trail.slice(at, at + 2);
    const isJump = Math.abs(x - (trail[at - 2] ?? Infinity)) > FIELD_WIDTH / 2;
    path += `${isJump ? 'M' : 'L'}${x} ${y}`;
  }
  return path;
}

/** The view box: close on the shot, but never so close that the ground is lost. */
function frameOf(trail: readonly number[]): string {
  if (trail.length === 0) return `0 0 ${FIELD_WIDTH} ${FIELD_HEIGHT}`;
  const [xs, ys] = [trail.filter((_, at) => at % 2 === 0), trail.filter((_, at) => at % 2 === 1)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const width = Math.max(NARROWEST, right - left + 2 * MARGIN);
  const top = Math.max(HIGHEST, Math.min(...ys) - MARGIN);
  return `${(left + right - width) / 2} ${top} ${width} ${Math.max(...ys) + MARGIN - top}`;
}

function Film({ shot: { surface, tanks, trail }, seats }: { shot: Shot; seats: readonly SeatView[] }) {
  // The ground runs on past both edges, to fill a panel of any shape.
  const skyline = `M${-FIELD_WIDTH} ${surface[0] ?? 0}L${surface.map((y, column) => `${column * PREVIEW_STRIDE} ${y}`).join(' ')}H${2 * FIELD_WIDTH}`;
  return (
    <svg aria-hidden viewBox={frameOf(trail)} className={styles.film}>
      <path className={styles.ground} d={`${skyline}V${2 * FIELD_HEIGHT}H${-FIELD_WIDTH}Z`} />
      <path className={styles.skyline} d={skyline} />
      <path className={styles.trail} d={pathOf(trail)} pathLength={1} />
      <g transform={`translate(${trail.slice(-2).join(' ') || '0 0'})`}>
        <path className={styles.burst} d={BURST} />
      </g>
      {tanks.map(({ x, y, seat }, id) => (
        <path
          key={id}
          d={TANK}
          fill={seatColor(seats[seat]?.color ?? 0)}
          stroke="var(--night)"
          strokeWidth={5}
          transform={`translate(${x} ${y})`}
        />
      ))}
    </svg>
  );
}

interface BestShotProps {
  shot: Shot;
  seats: readonly SeatView[];
  /** Of the stored match, once there is one. */
  runId?: number;
}

export function BestShot({ shot, seats, runId }: BestShotProps) {
  const { weapon, damage, kills } = shot;
  const seat = seats[shot.seat];
  if (!seat) return null;
  return (
    <Panel title={t('versusScreens.end.bestShot')} className={styles.shot} style={toneOf(seat)}>
      <Film shot={shot} seats={seats} />
      <div className={styles.credit}>
        <Icon name={weapon} size={2.8} />
        <p>
          <SeatName seat={seat} />
          <span>{t('versusScreens.end.shot', { weapon: weaponName(weapon), damage, kills })}</span>
        </p>
        {runId !== undefined && (
          <Button
            size="small"
            glyph="play"
            aria-label={t('versusScreens.end.watchShot')}
            onClick={() => void request('watchReplay', { runId, bestShot: true })}
          />
        )}
      </div>
    </Panel>
  );
}
