import { useAim } from '@renderer/game/aim';
import { aimStep, aimTowards, nudgeAim, setAim } from '@renderer/input/aiming';
import { focused } from '@renderer/input/focus';
import { wheelStep } from '@renderer/input/mouse';
import { closePanel } from '@renderer/input/turn';
import { isAiming, playableView } from '@renderer/input/turnState';
import { rem } from '@renderer/theme/units';
import { formatNumber } from '@renderer/ui';
import { turretPivot } from '@shared/ballistics';
import { FIELD_HEIGHT, FIELD_WIDTH, TANK } from '@shared/content/field';
import { distance, type Point } from '@shared/math';
import { t } from '@shared/messages';
import { useRef, useState, type PointerEvent } from 'react';
import styles from './Hud.module.css';
import { useBattle, useCanAim } from './useBattle';

/** A stray click must not lose an aim that took turns to find. */
const DRAG_THRESHOLD = 6;

function fieldPoint({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: ((clientX - left) / width) * FIELD_WIDTH, y: ((clientY - top) / height) * FIELD_HEIGHT };
}

/** A line from the muzzle to the pointer, with the figures at its end. */
function Band({ pointer }: { pointer: Point }) {
  const { angle, power } = useAim();
  const pivot = useBattle(({ player }, { tanks }) => turretPivot(tanks[player.tank] ?? pointer));
  const style = {
    left: rem(pivot.x),
    top: rem(pivot.y),
    width: rem(Math.max(0, distance(pivot, pointer) - TANK.barrelLength)),
    transform: `rotate(${-angle}deg) translateX(${rem(TANK.barrelLength)})`,
  };
  return (
    <>
      <span className={styles.band} style={style} />
      <span className={styles.figures} style={{ left: rem(pointer.x), top: rem(pointer.y) }}>
        {t('hud.aim.figures', { angle: formatNumber(angle), power: formatNumber(power) })}
      </span>
    </>
  );
}

/** Lies over the field. Dragging on it aims, and the wheel sets the power. */
export function AimSurface() {
  const canAim = useCanAim();
  const pressedAt = useRef<Point | null>(null);
  const [draggedTo, setDraggedTo] = useState<Point | null>(null);

  const begin = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    closePanel();
    focused()?.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAt.current = fieldPoint(event);
  };

  const drag = (event: PointerEvent): void => {
    const view = playableView();
    const tank = isAiming(view) && view.battle?.tanks[view.player.tank];
    if (!pressedAt.current || !tank || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const pointer = fieldPoint(event);
    if (!useAim.getState().dragging) {
      if (distance(pointer, pressedAt.current) < DRAG_THRESHOLD) return;
      useAim.setState({ dragging: true });
    }
    const { angle, power } = aimTowards(tank, pointer);
    setAim('angle', angle);
    setAim('power', power);
    setDraggedTo(pointer);
  };

  const end = (): void => {
    pressedAt.current = null;
    setDraggedTo(null);
    useAim.setState({ dragging: false });
  };

  return (
    <div
      data-field
      data-aiming={canAim}
      className={styles.field}
      onPointerDown={begin}
      onPointerMove={drag}
      onLostPointerCapture={end}
      onWheel={(event) => nudgeAim('power', wheelStep(event) * aimStep(event.shiftKey))}
    >
      {canAim && draggedTo && <Band pointer={draggedTo} />}
    </div>
  );
}
