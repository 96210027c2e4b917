import { useAim } from '@renderer/game/aim';
import { rangingOn } from '@renderer/game/targets';
import { aimRange, aimStep, nudgeAim, setAim } from '@renderer/input/aiming';
import { wheelStep } from '@renderer/input/mouse';
import { classes, formatNumber, Tooltip } from '@renderer/ui';
import type { Aim } from '@shared/ballistics';
import { t } from '@shared/messages';
import type { KeyboardEvent, PointerEvent } from 'react';
import { useBattle, useCanAim } from '../useBattle';
import styles from './AimSlider.module.css';
import bar from './ControlBar.module.css';
import { Stepper } from './Stepper';

// The angle runs from right to left, so that its handle moves as the turret does.
const AXES = {
  angle: { rightwards: -1, left: 'angleLeft', right: 'angleRight' },
  power: { rightwards: 1, left: 'powerDown', right: 'powerUp' },
} as const;

export function AimSlider({ axis }: { axis: keyof Aim }) {
  const { rightwards, left, right } = AXES[axis];
  const name = t(`hud.aim.${axis}.name`);
  const value = useAim((aim) => aim[axis]);
  const target = useAim((aim) => aim.target);
  const lastShot = useBattle((view) => rangingOn(view, target)?.aim[axis] ?? null);
  const canAim = useCanAim();
  const { min, max } = useBattle((view) => aimRange(view, axis));
  const span = max - min;
  const figure = formatNumber(value);
  const tip = (
    <>
      <p>
        {t(`hud.aim.${axis}.tip`)} {min < 0 && t('hud.aim.dip', { degrees: -min })}
      </p>
      <p>{t('hud.aim.fine')}</p>
    </>
  );
  const mirrored = (share: number): number => (rightwards > 0 ? share : 1 - share);
  const place = (at: number) => ({ left: `${mirrored((at - min) / span) * 100}%` });

  const follow = ({ currentTarget, clientX, pointerId, type, button }: PointerEvent): void => {
    if (type === 'pointerdown' && button === 0) currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const box = currentTarget.getBoundingClientRect();
    setAim(axis, Math.round(min + mirrored((clientX - box.left) / box.width) * span));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = aimStep(event.shiftKey);
    const moves = {
      ArrowLeft: -rightwards * step,
      ArrowRight: rightwards * step,
      ArrowUp: step,
      ArrowDown: -step,
    };
    const by = new Map(Object.entries({ ...moves, PageUp: 10, PageDown: -10, Home: -span, End: span })).get(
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
          {t.rich(`hud.aim.${axis}.value`, { value: figure, unit: (unit) => <small>{unit}</small> })}
        </span>
      </div>
      <div className={bar.row}>
        <Stepper action={left} glyph="left" disabled={!canAim} isShortcut />
        <Tooltip title={name} content={tip}>
          <div
            role="slider"
            aria-label={name}
            aria-valuemin={min}
            aria-valuemax={max}
            aria-valuenow={value}
            aria-valuetext={t.markup(`hud.aim.${axis}.value`, { value: figure, unit: (unit) => unit })}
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
                style={{ clipPath: `inset(0 ${100 - (value / max) * 100}% 0 0)` }}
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
