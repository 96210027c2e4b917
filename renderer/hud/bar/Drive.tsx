import { classes, formatNumber, Meter } from '@renderer/ui';
import { DRIVE } from '@shared/content/field';
import { Readout } from '../Readout';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';
import { Stepper } from './Stepper';

export function Drive() {
  const fuel = useBattle((_, battle) => battle.fuel);
  const hasRolled = useBattle(({ phase }) => phase.kind === 'aim');
  const isStuck = !useCanAim() || !hasRolled || fuel < DRIVE.step;
  return (
    <div className={classes(styles.section, styles.drive)} data-coach="fuel">
      <Readout
        name="Fuel"
        side="above"
        tip="How far you can still drive in this round. You may drive once you have rolled."
        className={styles.heading}
      >
        <span className="caption">Fuel</span>
        <b>{formatNumber(fuel)}</b>
      </Readout>
      <div className={styles.row}>
        <Stepper action="driveLeft" glyph="left" disabled={isStuck} />
        <Meter
          label="Fuel left"
          value={fuel}
          max={Math.max(fuel, DRIVE.perRound)}
          color="var(--green)"
          className={styles.fuel}
        />
        <Stepper action="driveRight" glyph="right" disabled={isStuck} />
      </div>
    </div>
  );
}
