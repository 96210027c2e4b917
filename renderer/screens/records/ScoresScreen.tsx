import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, formatDate, formatNumber, Panel, Screen, Tabs } from '@renderer/ui';
import { CHALLENGE_IDS } from '@shared/content/challenges';
import type { Board } from '@shared/ipc';
import { t } from '@shared/messages';
import type { RunRecord, ScoreEntry } from '@shared/records';
import { challengeName, tierName } from '@shared/words/names';
import { useCallback, useState } from 'react';
import { dailyDate } from '../parts/dailyDate';
import { Figure, Figures } from '../parts/Figures';
import { tierColor } from '../parts/looks';
import { goBack, openPage } from '../parts/navigation';
import { useAnswer } from '../parts/useAnswer';
import { CommanderCell, DetailsHeading, EmptyTable, NameCell, RunRow } from './cells';
import styles from './records.module.css';
import { RunDetails } from './RunDetails';

const COLUMNS = ['rank', 'name', 'rounds', 'damage', 'skill', 'streak', 'commander', 'date'] as const;

const boards = (): { value: Board; label: string }[] => [
  { value: 'standard', label: t('modes.standard') },
  { value: 'daily', label: t('modes.daily') },
  ...CHALLENGE_IDS.map((value) => ({ value, label: t(`challenges.${value}.name`) })),
];

const dayOf = ({ result: { setup }, timestamp }: RunRecord): string =>
  setup.mode === 'daily' ? dailyDate(setup.seed) : formatDate(timestamp);

const twistOf = ({ result: { setup } }: RunRecord): string | null =>
  setup.mode === 'daily' && setup.challenge ? challengeName(setup.challenge) : null;

function ScoreTable({ scores, onOpen }: { scores: ScoreEntry[]; onOpen: (run: RunRecord) => void }) {
  if (scores.length === 0) return <EmptyTable glyph="trophy">{t('screens.scores.empty')}</EmptyTable>;
  const hasTwists = scores.some(({ run }) => twistOf(run) !== null);
  return (
    <table className={classes(styles.table, styles.board)}>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column}>{t(`screens.scores.columns.${column}`)}</th>
          ))}
          {hasTwists && <th>{t('screens.scores.columns.twist')}</th>}
          <DetailsHeading />
        </tr>
      </thead>
      <tbody>
        {scores.map((score) => (
          <RunRow key={score.run.id} onOpen={() => onOpen(score.run)}>
            <td className={styles.leading}>{formatNumber(score.rank)}</td>
            <NameCell run={score.run} />
            <td className={styles.leading}>{formatNumber(score.roundsSurvived)}</td>
            <td>{formatNumber(score.totalDamage)}</td>
            <td style={{ color: tierColor(score.finalDifficulty) }}>{tierName(score.finalDifficulty)}</td>
            <td>{formatNumber(score.longestWinStreak)}</td>
            <CommanderCell run={score.run} />
            <td>{dayOf(score.run)}</td>
            {hasTwists && <td>{twistOf(score.run)}</td>}
          </RunRow>
        ))}
      </tbody>
    </table>
  );
}

function Lifetime() {
  const lifetime = useGame((game) => game.profile.lifetime);
  return (
    <section aria-label={t('screens.scores.lifetimeLabel')} className={styles.lifetime}>
      <h2 className="display">{t('screens.scores.lifetime')}</h2>
      <Figures>
        <Figure label={t('screens.scores.bestRound')} color="var(--gold)">
          {formatNumber(lifetime.bestRound)}
        </Figure>
        <Figure label={t('screens.scores.totalRuns')}>{formatNumber(lifetime.totalRuns)}</Figure>
        <Figure label={t('screens.scores.averageRounds')}>{formatNumber(lifetime.averageRounds)}</Figure>
        <Figure label={t('screens.scores.roundsPlayed')}>{formatNumber(lifetime.totalRoundsPlayed)}</Figure>
        <Figure label={t('screens.facts.damageDealt')}>{formatNumber(lifetime.lifetimeDamage)}</Figure>
        <Figure label={t('screens.facts.enemiesDestroyed')}>
          {formatNumber(lifetime.lifetimeEnemiesDestroyed)}
        </Figure>
      </Figures>
    </section>
  );
}

export function ScoresScreen() {
  const [board, setBoard] = useState<Board>('standard');
  const [opened, setOpened] = useState<RunRecord | null>(null);
  const scores = useAnswer(useCallback(() => request('scores', board), [board]));
  return (
    <Screen
      title={t('screens.scores.title')}
      header={
        <Button glyph="down" onClick={() => openPage({ name: 'descentRecords', tab: 'descent' })}>
          {t('descent.records.boards')}
        </Button>
      }
      actions={<Lifetime />}
      onBack={goBack}
      className={styles.scores}
    >
      <Tabs label={t('screens.scores.board')} options={boards()} value={board} onChange={setBoard} />
      <Panel className={styles.sheet}>{scores && <ScoreTable scores={scores} onOpen={setOpened} />}</Panel>
      {opened && <RunDetails run={opened} onClose={() => setOpened(null)} />}
    </Screen>
  );
}
