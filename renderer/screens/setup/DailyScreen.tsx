import { useGame } from '@renderer/game/store';
import { Button, classes, Glyph, Panel, Screen } from '@renderer/ui';
import { t } from '@shared/messages';
import type { CSSProperties } from 'react';
import card from '../parts/card.module.css';
import { dailyDate } from '../parts/dailyDate';
import { goBack } from '../parts/navigation';
import { Twist } from '../parts/Twist';
import { COMMANDER_TONES, CommanderProfile } from './CommanderProfile';
import styles from './setup.module.css';
import { StartingConditions } from './StartingConditions';
import { useStartRun } from './useStartRun';

export function DailyScreen() {
  const { setup, attempted } = useGame((game) => game.profile.daily);
  const { start, question } = useStartRun('daily');
  // The request names what is shown, and is refused if the day has turned since.
  const run = { mode: 'daily', date: setup.seed, ranked: !attempted } as const;

  const startButton = (
    <Button variant="primary" size="large" autoFocus onClick={() => start(run)}>
      {t('screens.setup.start')}
    </Button>
  );
  return (
    <Screen title={t('screens.daily.title')} onBack={goBack} actions={startButton} className={styles.daily}>
      <div
        className={classes('cut', card.card, styles.commander)}
        style={{ '--tone': COMMANDER_TONES[setup.commander] } as CSSProperties}
      >
        <CommanderProfile id={setup.commander} />
        <span className={classes('caption', styles.status)}>{t('screens.daily.commander')}</span>
      </div>
      <Panel className={styles.briefing}>
        <h2 className="neon">{dailyDate(setup.seed)}</h2>
        <p>{t('screens.daily.briefing')}</p>
        {setup.challenge && <Twist id={setup.challenge} caption={t('records.twist')} />}
        <p className={attempted ? styles.unranked : styles.ranked}>
          <Glyph name={attempted ? 'info' : 'trophy'} />{' '}
          {attempted ? t('screens.daily.practice') : t('screens.daily.ranked')}
        </p>
        <StartingConditions />
      </Panel>
      {question}
    </Screen>
  );
}
