import { closePanel, confirmFatal, reroll } from '@renderer/input/turn';
import { Button, classes } from '@renderer/ui';
import { TRACK } from '@shared/content/madness';
import { t } from '@shared/messages';
import { useId } from 'react';
import { Sign } from '../pieces/symbols';
import { useBattle } from '../useBattle';
import { usePanel } from '../usePanel';
import styles from './Announcements.module.css';

export function FatalConfirm() {
  const isEnemyRoll = useBattle(({ phase }) => phase.kind === 'enemyRoll');
  const mayReroll = useBattle(
    ({ phase }) => 'roll' in phase && phase.roll.canReroll && phase.roll.tentacles > 0,
  );
  const purse = useBattle(({ player, tuning }) => ({ nerve: player.nerve, cost: tuning.nerve.rerollCost }));
  const isMatch = useBattle(({ match }) => Boolean(match));
  const panel = usePanel();
  const textId = useId();
  return (
    <div
      {...panel}
      role="alertdialog"
      aria-label={t('hud.fatal.title')}
      aria-describedby={textId}
      className={classes('cut', styles.fatal)}
      // The key that fires can never be the key that confirms.
      onKeyDown={(event) => event.code === 'Space' && event.preventDefault()}
      onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
    >
      <Sign name="skull" />
      <div>
        <strong className="display">{t('hud.fatal.title')}</strong>
        <div id={textId}>
          <p>
            {t(isMatch ? 'hud.match.fatal' : 'hud.fatal.text', { death: TRACK.deathSlot })}{' '}
            {!isEnemyRoll && t('hud.fatal.shellFlies')}
          </p>
          {mayReroll && <p className={styles.offer}>{t('hud.fatal.mayReroll', purse)}</p>}
        </div>
      </div>
      {mayReroll && (
        <Button
          size="small"
          variant="primary"
          onClick={() => {
            closePanel();
            reroll();
          }}
        >
          {t('hud.fatal.reroll')}
        </Button>
      )}
      <Button size="small" autoFocus onClick={closePanel}>
        {t('hud.fatal.back')}
      </Button>
      <Button size="small" variant="danger" onClick={confirmFatal}>
        {t(isEnemyRoll ? 'hud.fatal.accept' : 'hud.fatal.fire')}
      </Button>
    </div>
  );
}
