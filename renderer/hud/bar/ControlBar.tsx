import { useTurn } from '@renderer/input/turnState';
import { t } from '@shared/messages';
import { AimSlider } from './AimSlider';
import styles from './ControlBar.module.css';
import { DiceTray } from './DiceTray';
import { Drive } from './Drive';
import { ItemPicker, Kit } from './Kit';
import { MainButton } from './MainButton';
import { Tints } from './Tints';
import { Weapon, WeaponPicker } from './Weapon';

export function ControlBar() {
  const panel = useTurn((turn) => turn.panel);
  const isPicking = panel === 'weapons' || panel === 'items';
  return (
    <section aria-label={t('hud.controls')} className={styles.bar}>
      <div className={styles.controls} data-hidden={isPicking} inert={panel !== null}>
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
      {panel === 'weapons' && <WeaponPicker />}
      {panel === 'items' && <ItemPicker />}
    </section>
  );
}
