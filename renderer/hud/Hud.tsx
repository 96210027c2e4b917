import { useGame } from '@renderer/game/store';
import { useTurn } from '@renderer/input/turnState';
import { fetchIcons } from '@renderer/ui';
import { POWER_IDS } from '@shared/content/powers';
import { t } from '@shared/messages';
import { lazy, Suspense, useEffect, useRef, type MouseEvent } from 'react';
import { AimSurface } from './AimSurface';
import { ControlBar } from './bar/ControlBar';
import { FieldTags } from './field/FieldTags';
import styles from './Hud.module.css';
import { LiveRegion } from './news/Feed';
import { followNews } from './news/news';
import { Panels } from './panels/Panels';
import { Banner } from './sky/Banner';
import { Conditions } from './sky/Conditions';
import { EnemyCorner } from './sky/EnemyCorner';
import { FatalConfirm } from './sky/FatalConfirm';
import { Madness } from './sky/Madness';
import { PlayerCorner } from './sky/PlayerCorner';
import { TurnLine } from './sky/TurnLine';
import { useBattle } from './useBattle';
import { usePorthole } from './usePorthole';

const loadMatchHud = async () => ({ default: (await import('./match/MatchHud')).MatchHud });
const MatchHud = lazy(loadMatchHud);
const loadDescentHud = async () => ({ default: (await import('./descent/DescentHud')).DescentHud });
const DescentHud = lazy(loadDescentHud);

/** A click leaves the focus alone, so that Space still fires after it. A slider cannot be dragged without it. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

function Announcement() {
  const isOpening = useBattle(({ phase }) => phase.kind === 'opening');
  const isConfirming = useTurn((turn) => turn.panel === 'fatal');
  if (isConfirming) return <FatalConfirm />;
  return isOpening ? <Banner /> : <TurnLine />;
}

function Sky() {
  const ref = useRef<HTMLElement>(null);
  usePorthole(ref);
  return (
    <section ref={ref} aria-label={t('hud.battle')} className={styles.sky}>
      <PlayerCorner />
      <div data-keep-clear className={styles.centre}>
        <Madness />
        <Conditions />
        <Announcement />
      </div>
      <EnemyCorner />
    </section>
  );
}

export function Hud() {
  const isInBattle = useGame((game) => Boolean(game.view?.battle));
  const isMatch = useGame((game) => Boolean(game.view?.match));
  const isDescent = useGame((game) => Boolean(game.view?.descent));
  // Fetched during the first shop or on the map, so that the first banner is not missed.
  useEffect(() => {
    if (isMatch) void loadMatchHud();
    if (isDescent) void loadDescentHud();
  }, [isMatch, isDescent]);
  useEffect(() => {
    if (isInBattle) fetchIcons(POWER_IDS);
  }, [isInBattle]);
  useEffect(() => followNews(), []);
  if (!isInBattle) return null;
  return (
    <div data-hud className={styles.hud} onMouseDown={keepFocus}>
      <AimSurface />
      <FieldTags />
      <ControlBar />
      <Suspense>{isMatch ? <MatchHud /> : isDescent ? <DescentHud /> : <Sky />}</Suspense>
      <Panels />
      <LiveRegion />
    </div>
  );
}
