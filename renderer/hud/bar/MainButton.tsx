import { useAim } from '@renderer/game/aim';
import { Prompt } from '@renderer/input';
import { heldButton } from '@renderer/input/mouse';
import { act, forecastOf, mainAction } from '@renderer/input/turn';
import { useTurn } from '@renderer/input/turnState';
import { Button, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import { Sign } from '../pieces/symbols';
import { useBattle, useCanPlay } from '../useBattle';
import styles from './ControlBar.module.css';

/** Always does the next thing in the turn; between turns, it hurries. */
export function MainButton() {
  const weapon = useAim((aim) => aim.weapon);
  const action = useBattle((view) => mainAction(view, weapon));
  const isFatal = useBattle((view) => forecastOf(view, weapon)?.fatal === true) && action !== 'roll';
  const isCoolingDown = useTurn((turn) => turn.coolingDown);
  const canPlay = useCanPlay();

  // The keys keep the two apart, so that letting go of Hurry cannot click Roll.
  if (!action) {
    return (
      <Tooltip key="hurry" content={t('hud.main.hurry.tip')}>
        <Button
          aria-label={t('hud.main.hurry.name')}
          data-coach="fire"
          disabled={!canPlay}
          className={styles.main}
          {...(canPlay && heldButton('hurry'))}
        >
          <span>{t('hud.main.hurry.name')}</span>
          <Prompt action="hurry" />
        </Button>
      </Tooltip>
    );
  }
  const name = t(`hud.main.${action}.name`);
  return (
    <Tooltip key="act" content={t(isFatal ? 'hud.main.fatal' : `hud.main.${action}.tip`)}>
      <Button
        aria-label={name}
        variant={isFatal ? 'danger' : 'primary'}
        data-coach="fire"
        disabled={!canPlay || isCoolingDown}
        className={styles.main}
        onClick={act}
      >
        <span>
          {isFatal && <Sign name="skull" />} {name}
        </span>
        <Prompt action="act" />
      </Button>
    </Tooltip>
  );
}
