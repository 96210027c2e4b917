import { hasCracks, hasDice } from '@renderer/game/match';
import { useTurn } from '@renderer/input/turnState';
import { t } from '@shared/messages';
import { useBattle } from '../useBattle';
import { AimSlider } from './AimSlider';
import styles from './ControlBar.module.css';
import { DiceTray } from './DiceTray';
import { Drive } from './Drive';
import { Kit } from './Kit';
import { MainButton } from './MainButton';
import { Tints } from './Tints';
import { Weapon } from './Weapon';

export function ControlBar() {
  const panel = useTurn((turn) => turn.panel);
  const [showsTints, showsDice] = useBattle((view) => [hasCracks(view), hasDice(view)]);
  return (
    <section aria-label={t('hud.controls')} className={styles.bar}>
      <div className={styles.controls} inert={panel !== null}>
        <Drive />
        <div className={styles.aim} data-coach="aim" data-wide={!showsDice}>
          <AimSlider axis="angle" />
          <AimSlider axis="power" />
        </div>
        <Weapon />
        <Kit />
        {showsTints && <Tints />}
        {showsDice && <DiceTray />}
        <MainButton />
      </div>
    </section>
  );
}
