import { useTurn } from '@renderer/input/turnState';
import { t } from '@shared/messages';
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
  return (
    <section aria-label={t('hud.controls')} className={styles.bar}>
      <div className={styles.controls} inert={panel !== null}>
        <Drive />
        <div className={styles.aim} data-coach="aim">
          <AimSlider axis="angle" />
          <AimSlider axis="power" />
        </div>
        <Weapon />
        <Kit />
        <Tints />
        <DiceTray />
        <MainButton />
      </div>
    </section>
  );
}
