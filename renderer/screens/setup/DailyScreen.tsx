import { useGame } from '@renderer/game/store';
import { Button, classes, formatDate, Glyph, Panel, Screen } from '@renderer/ui';
import type { CSSProperties } from 'react';
import { goBack } from '../navigation';
import card from '../parts/card.module.css';
import { COMMANDER_TONES, CommanderProfile } from './CommanderProfile';
import styles from './setup.module.css';
import { StartingConditions } from './StartingConditions';
import { useStartRun } from './useStartRun';

export function DailyScreen() {
  const { setup, attempted } = useGame((game) => game.profile.daily);
  const { start, question } = useStartRun();
  // Read as local time, so that the date shown is the seed's own in every time zone.
  const day = formatDate(Date.parse(`${setup.seed}T12:00`));

  const startButton = (
    <Button variant="primary" size="large" autoFocus onClick={() => start({ mode: 'daily' })}>
      Start Run
    </Button>
  );
  return (
    <Screen title="Daily run" onBack={goBack} actions={startButton} className={styles.daily}>
      <div
        className={classes('cut', card.card, styles.commander)}
        style={{ '--tone': COMMANDER_TONES[setup.commander] } as CSSProperties}
      >
        <CommanderProfile id={setup.commander} />
        <span className={classes('caption', styles.status)}>Today’s commander</span>
      </div>
      <Panel className={styles.briefing}>
        <h2 className="neon">{day}</h2>
        <p>
          Everyone gets the same ground, wind and commander today, with no starting bonuses. A new day begins
          at midnight UTC.
        </p>
        <p className={attempted ? styles.unranked : styles.ranked}>
          <Glyph name={attempted ? 'info' : 'trophy'} />{' '}
          {attempted
            ? 'You have had today’s ranked attempt. This one is for practice.'
            : 'Your first attempt goes on the Daily board.'}
        </p>
        <StartingConditions />
      </Panel>
      {question}
    </Screen>
  );
}
