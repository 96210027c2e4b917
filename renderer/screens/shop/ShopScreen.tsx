import { request, send } from '@renderer/game/connection';
import { Button, classes, formatMoney, Screen, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import type { PhaseViewOf, RunView } from '@shared/view';
import { Figure, Figures } from '../parts/Figures';
import { MadnessStrip } from '../parts/MadnessStrip';
import { PowerList } from '../parts/PowerList';
import { RoundFigures } from '../parts/RoundFigures';
import { Shelves } from './Shelves';
import styles from './ShopScreen.module.css';

export function ShopScreen({ phase, view }: { phase: PhaseViewOf<'shop'>; view: RunView }) {
  const { round, player, tuning } = view;
  const header = (
    <>
      {round.number === 1 && <p className={classes('neon', styles.newRun)}>{t('screens.shop.newRun')}</p>}
      <div className={styles.brief}>
        <RoundFigures round={round} />
      </div>
      <div className={styles.money} aria-live="polite">
        <Figures>
          <Figure label={t('screens.facts.money')} color="var(--gold)">
            {formatMoney(player.money)}
          </Figure>
        </Figures>
        <Tooltip side="below" content={t('screens.shop.pauseTip')}>
          <Button
            size="small"
            glyph="pause"
            aria-label={t('screens.shop.pause')}
            onClick={() => void request('pause', true)}
          />
        </Tooltip>
      </div>
    </>
  );
  const footer = (
    <>
      <div className={styles.status}>
        <MadnessStrip player={player} />
        <PowerList powers={player.powers} tuning={tuning} />
      </div>
      <Button
        variant="primary"
        size="large"
        className={styles.start}
        data-coach="start"
        onClick={() => send({ type: 'startRound' })}
      >
        {t('screens.shop.start')}
      </Button>
    </>
  );
  return (
    <Screen title={t('screens.shop.title')} header={header} actions={footer} className={styles.shop}>
      <Shelves phase={phase} round={round} player={player} />
    </Screen>
  );
}
