import { useAim } from '@renderer/game/aim';
import { hasHealth, seatOfTank } from '@renderer/game/match';
import { useGame } from '@renderer/game/store';
import { standingFoes } from '@renderer/game/targets';
import { pixelsPerUnit, rem } from '@renderer/theme/units';
import { formatNumber, Glyph, SeatBadge } from '@renderer/ui';
import { useLayoutEffect, useRef } from 'react';
import { useBattle, useCanAim } from '../../useBattle';
import { SeatBar } from '../SeatBar';
import { TeamMark } from '../TeamMark';
import { inColorOf, useMatch } from '../useMatch';
import styles from './Overhead.module.css';
import { placeNames, sceneryOf } from './places';

/** Each tank that stands, with its badge, its name and its health, or in a draft its points. */
export function NameTags() {
  const tanks = useBattle((_, battle) => battle.tanks);
  const seats = useBattle((view) => tanks.map((_, tank) => seatOfTank(view, tank)));
  const acting = useMatch((match) => match.acting);
  const showsHealth = useBattle(hasHealth);
  const hasChoiceOfFoes = useBattle((view) => standingFoes(view).length > 1);
  const isAiming = useCanAim();
  const target = useAim((aim) => (isAiming && hasChoiceOfFoes ? aim.target : null));
  // It changes the sizes by which they are placed.
  useGame(({ settings }) => settings.textSize);
  const elements = useRef<(HTMLElement | null)[]>([]);

  useLayoutEffect(() => {
    // Read, and not followed: the ground changes on every tick of a collapse, and each turn places the names afresh.
    const battle = useGame.getState().view?.battle;
    const unit = pixelsPerUnit();
    const tags = tanks.flatMap(({ x, y }, tank) => {
      const element = elements.current[tank];
      return element
        ? [{ element, x, y, width: element.offsetWidth / unit, height: element.offsetHeight / unit }]
        : [];
    });
    placeNames(tags, battle ? sceneryOf(battle) : []).forEach(({ x, y }, nth) => {
      Object.assign(tags[nth]?.element.style ?? {}, { left: rem(x), top: rem(y) });
    });
  });

  return tanks.map(({ vital, health, seat: number }, tank) => {
    const seat = seats[tank];
    if (!seat || !vital || health <= 0) return null;
    return (
      <span
        key={tank}
        ref={(element) => void (elements.current[tank] = element)}
        data-name-tag
        data-keep-clear
        data-acting={number === acting}
        data-target={tank === target}
        className={styles.name}
        style={inColorOf(seat)}
      >
        <span>
          <SeatBadge {...seat} />
          <bdi>{seat.name}</bdi>
          {seat.aimSet && <Glyph name="lock" />}
          {tank === target && <Glyph name="target" />}
        </span>
        <span>
          <TeamMark team={seat.team} />
          <SeatBar tank={tank} className={styles.bar} />
          <b>{formatNumber(showsHealth ? health : seat.score)}</b>
        </span>
      </span>
    );
  });
}
