import { useTurn } from '@renderer/input/turnState';
import { classes } from '@renderer/ui';
import { t } from '@shared/messages';
import { useRef } from 'react';
import hud from '../Hud.module.css';
import { EmoteButton, PauseButton } from '../sky/buttons';
import { Conditions } from '../sky/Conditions';
import { FatalConfirm } from '../sky/FatalConfirm';
import { Madness } from '../sky/Madness';
import { TurnLine } from '../sky/TurnLine';
import { useBattle } from '../useBattle';
import { usePorthole } from '../usePorthole';
import { Act } from './centre/Act';
import { FightBanner, StageBanner, useNewStage } from './centre/banners';
import { Objectives } from './centre/Objectives';
import styles from './DescentHud.module.css';
import { FoeCorner } from './foes/FoeCorner';
import { TargetMarks } from './foes/TargetMarks';
import { OwnCorner } from './own/OwnCorner';

function Announcement() {
  const isOpening = useBattle(({ phase }) => phase.kind === 'opening');
  const isConfirming = useTurn((turn) => turn.panel === 'fatal');
  const newStage = useNewStage();
  if (isConfirming) return <FatalConfirm />;
  if (isOpening) return <FightBanner />;
  if (newStage) return <StageBanner {...newStage} />;
  return (
    <>
      <Objectives />
      <TurnLine />
    </>
  );
}

/** What a Descent shows in place of the duel's sky, and over the field. */
export function DescentHud() {
  const sky = useRef<HTMLElement>(null);
  usePorthole(sky);
  return (
    <>
      <TargetMarks />
      <section ref={sky} aria-label={t('hud.battle')} className={classes(hud.sky, styles.sky)}>
        <OwnCorner />
        <div data-keep-clear className={classes(hud.centre, styles.centre)}>
          <Madness />
          <div className={styles.keel}>
            <div>
              <EmoteButton />
            </div>
            <Conditions>
              <Act />
            </Conditions>
            <div>
              <PauseButton />
            </div>
          </div>
          <Announcement />
        </div>
        <FoeCorner />
      </section>
    </>
  );
}
