import { classes, formatNumber, Meter } from '@renderer/ui';
import { t } from '@shared/messages';
import { Readout } from '../Readout';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';
import { Stepper } from './Stepper';

export function Drive() {
  const fuel = useBattle((_, battle) => battle.fuel);
  const tankful = useBattle(({ tuning }) => tuning.drive.perRound);
  const { left, right } = useBattle(({ player }) => player.drive);
  const canAim = useCanAim();
  return (
    <div className={classes(styles.section, styles.drive)} data-coach="fuel">
      <Readout name={t('hud.fuel.name')} side="above" tip={t('hud.fuel.tip')} className={styles.heading}>
        <span className="caption">{t('hud.fuel.name')}</span>
        <b>{formatNumber(fuel)}</b>
      </Readout>
      <div className={styles.row}>
        <Stepper action="driveLeft" glyph="left" disabled={!canAim || left !== null} refusal={left} />
        <Meter
          label={t('hud.fuel.left')}
          value={fuel}
          max={Math.max(fuel, tankful)}
          color="var(--green)"
          className={styles.fuel}
        />
        <Stepper action="driveRight" glyph="right" disabled={!canAim || right !== null} refusal={right} />
      </div>
    </div>
  );
}
