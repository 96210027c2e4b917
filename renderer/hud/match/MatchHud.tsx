import { actingSeat, hasDice } from '@renderer/game/match';
import { useTurn } from '@renderer/input/turnState';
import { classes } from '@renderer/ui';
import { t } from '@shared/messages';
import { useRef } from 'react';
import hud from '../Hud.module.css';
import { Conditions } from '../sky/Conditions';
import { FatalConfirm } from '../sky/FatalConfirm';
import { Madness } from '../sky/Madness';
import { useBattle } from '../useBattle';
import { usePorthole } from '../usePorthole';
import { Overhead } from './Overhead';
import { Planting } from './field/Planting';
import styles from './MatchHud.module.css';
import { Corner } from './sky/Corner';
import { RoundBanner } from './sky/RoundBanner';
import { TurnCall } from './sky/TurnCall';
import { inColorOf } from './useMatch';

function Announcement() {
  const isOpening = useBattle(({ phase }) => phase.kind === 'opening');
  const isConfirming = useTurn((turn) => turn.panel === 'fatal');
  if (isConfirming) return <FatalConfirm />;
  return isOpening ? <RoundBanner /> : <TurnCall />;
}

/** The controls light up in the colour of whoever has them. */
function Footlight() {
  const color = useBattle((view) => actingSeat(view)?.color);
  return color !== undefined && <div key={color} className={styles.footlight} style={inColorOf({ color })} />;
}

/** What a match shows in place of the duel's sky, and over the field. */
export function MatchHud() {
  const sky = useRef<HTMLElement>(null);
  const showsMadness = useBattle(hasDice);
  usePorthole(sky);
  return (
    <>
      <Planting />
      <Overhead />
      <Footlight />
      <section ref={sky} aria-label={t('hud.battle')} className={hud.sky}>
        <Corner side="left" />
        <div data-keep-clear className={classes(hud.centre, styles.centre)}>
          {showsMadness && <Madness />}
          <Conditions />
          <Announcement />
        </div>
        <Corner side="right" />
      </section>
    </>
  );
}
