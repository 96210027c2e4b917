import { useAim } from '@renderer/game/aim';
import { AIM_LIMITS, aimStep, nudgeAim, setAim } from '@renderer/input/aiming';
import { wheelStep } from '@renderer/input/mouse';
import { classes, formatNumber, Tooltip } from '@renderer/ui';
import type { Aim } from '@shared/ballistics';
import { PLAYER_TANK } from '@shared/content/field';
import type { KeyboardEvent, PointerEvent } from 'react';
import { useBattle, useCanAim } from '../useBattle';
import styles from './AimSlider.module.css';
import bar from './ControlBar.module.css';
import { Stepper } from './Stepper';

// The angle runs from right to left, so that its handle moves as the turret does.
const AXES = {
  angle: {
    name: 'Angle',
    unit: '°',
    rightwards: -1,
    left: 'angleLeft',
    right: 'angleRight',
    tip: '0° points right, 90° up and 180° left.',
  },
  power: {
    name: 'Power',
    unit: '%',
    rightwards: 1,
    left: 'powerDown',
    right: 'powerUp',
    tip: 'How fast the shell leaves the barrel.',
  },
} as const;

export function AimSlider({ axis }: { axis: keyof Aim }) {
  const { name, unit, rightwards, left, right, tip } = AXES[axis];
  const value = useAim((aim) => aim[axis]);
  const lastShot = useBattle((_, { tanks }) => {
    const tank = tanks[PLAYER_TANK];
    return tank?.trail.length ? tank.aim[axis] : null;
  });
  const canAim = useCanAim();
  const limit = AIM_LIMITS[axis];
  const mirrored = (share: number): number => (rightwards > 0 ? share : 1 - share);
  const place = (figure: number) => ({ left: `${mirrored(figure / limit) * 100}%` });

  const follow = ({ currentTarget, clientX, pointerId, type, button }: PointerEvent): void => {
    if (type === 'pointerdown' && button === 0) currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const box = currentTarget.getBoundingClientRect();
    setAim(axis, Math.round(mirrored((clientX - box.left) / box.width) * limit));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = aimStep(event.shiftKey);
    const moves = {
      ArrowLeft: -rightwards * step,
      ArrowRight: rightwards * step,
      ArrowUp: step,
      ArrowDown: -step,
    };
    const by = new Map(Object.entries({ ...moves, PageUp: 10, PageDown: -10, Home: -limit, End: limit })).get(
      event.key,
    );
    if (by === undefined) return;
    event.preventDefault();
    nudgeAim(axis, by);
  };

  return (
    <div
      className={classes(bar.section, styles[axis])}
      data-coach={axis}
      onWheel={(event) => nudgeAim(axis, wheelStep(event) * aimStep(event.shiftKey))}
    >
      <div className={bar.heading} aria-hidden>
        <span className="caption">{name}</span>
        <span className={classes('display', styles.value)}>
          {formatNumber(value)}
          <small>{unit}</small>
        </span>
      </div>
      <div className={bar.row}>
        <Stepper action={left} glyph="left" disabled={!canAim} isShortcut />
        <Tooltip
          title={name}
          content={`${tip} Hold Shift or LT for fine steps. The notch marks your last shot.`}
        >
          <div
            role="slider"
            aria-label={name}
            aria-valuemin={0}
            aria-valuemax={limit}
            aria-valuenow={value}
            aria-valuetext={formatNumber(value) + unit}
            aria-disabled={!canAim}
            tabIndex={0}
            data-nav="skip"
            className={styles.slider}
            onPointerDown={follow}
            onPointerMove={follow}
            onKeyDown={onKeyDown}
          >
            {axis === 'power' && (
              <span
                className={styles.charge}
                style={{ clipPath: `inset(0 ${100 - (value / limit) * 100}% 0 0)` }}
              />
            )}
            {lastShot !== null && <span className={styles.lastShot} style={place(lastShot)} />}
            <span className={styles.handle} style={place(value)} />
          </div>
        </Tooltip>
        <Stepper action={right} glyph="right" disabled={!canAim} isShortcut />
      </div>
    </div>
  );
}
