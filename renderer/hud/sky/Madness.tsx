import { useAim } from '@renderer/game/aim';
import { isMotionReduced } from '@renderer/game/motion';
import { useGame } from '@renderer/game/store';
import { forecastOf } from '@renderer/input/turn';
import { classes, Tooltip } from '@renderer/ui';
import { TRACK } from '@shared/content/madness';
import { lerp } from '@shared/math';
import { t } from '@shared/messages';
import type { PlayerView } from '@shared/view';
import { useEffect, useRef, useState } from 'react';
import { describeForecast } from '../words/outlook';
import { Track } from '../pieces/Track';
import { useBattle } from '../useBattle';
import styles from './Centre.module.css';

const CRAWL_MS = 650;

/** It jumps when the track becomes another tank's, since nobody's madness has moved. */
function useCrawl(target: number, tank: number): number {
  const [position, setPosition] = useState(target);
  const reached = useRef(target);
  const owner = useRef(tank);
  useEffect(() => {
    const from = reached.current;
    const isInstant = owner.current !== tank || isMotionReduced(useGame.getState().settings);
    owner.current = tank;
    if (from === target) return;
    const startedAt = performance.now();
    const crawl = (): void => {
      const share = isInstant ? 1 : (performance.now() - startedAt) / CRAWL_MS;
      reached.current = share < 1 ? lerp(from, target, share * share * (3 - 2 * share)) : target;
      setPosition(reached.current);
      if (share < 1) frame = requestAnimationFrame(crawl);
    };
    let frame = requestAnimationFrame(crawl);
    return () => cancelAnimationFrame(frame);
  }, [target, tank]);
  return position;
}

function nextStop(level: PlayerView['nextLevel']): string {
  if (!level) return t('hud.madness.allPaid');
  return t(level.greenDie ? 'hud.madness.toLevelAndDie' : 'hud.madness.toLevel', { slots: level.slots });
}

export function Madness() {
  const weapon = useAim((aim) => aim.weapon);
  const slot = useBattle(({ player }) => player.madness);
  const swirlsPaid = useBattle(({ player }) => player.swirlsPaid);
  const nextLevel = useBattle(({ player }) => player.nextLevel);
  const forecast = useBattle((view) => forecastOf(view, weapon));
  const tank = useBattle(({ player }) => player.tank);
  const position = useCrawl(slot, tank);
  const outlook = forecast && describeForecast(slot, forecast);
  const tip = (
    <>
      <p>{t('hud.madness.tip', { death: TRACK.deathSlot })}</p>
      <p>{nextStop(nextLevel)}</p>
      {outlook && <p>{outlook}</p>}
    </>
  );
  return (
    <Tooltip title={t('hud.madness.name')} content={tip} side="below">
      <div
        role="meter"
        aria-label={t('hud.madness.name')}
        aria-valuemin={TRACK.firstSlot}
        aria-valuemax={TRACK.deathSlot}
        aria-valuenow={slot}
        aria-valuetext={t('hud.madness.value', { slot, last: TRACK.lastSlot })}
        tabIndex={0}
        data-coach="madness"
        data-fatal={forecast?.fatal}
        className={classes('cut', styles.madness)}
      >
        <div className={styles.slot}>
          <span className="caption">{t('hud.madness.name')}</span>
          <span className="display">
            {slot}
            {forecast && forecast.certain > slot && <small>+{forecast.certain - slot}</small>}
          </span>
        </div>
        <Track slot={position} swirlsPaid={swirlsPaid} forecast={forecast} />
      </div>
    </Tooltip>
  );
}
