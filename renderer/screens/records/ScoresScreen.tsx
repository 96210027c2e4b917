import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { classes, formatDate, formatNumber, Panel, Screen, Tabs } from '@renderer/ui';
import { CHALLENGE_IDS, CHALLENGES } from '@shared/content/challenges';
import { TIERS } from '@shared/content/rounds';
import type { Board } from '@shared/ipc';
import type { RunRecord, ScoreEntry } from '@shared/records';
import { useCallback, useState } from 'react';
import { goBack } from '../navigation';
import { Figure, Figures } from '../parts/Figures';
import { TIER_COLORS } from '../parts/labels';
import { useAnswer } from '../parts/useAnswer';
import { CommanderCell, DetailsHeading, EmptyTable, RunRow } from './cells';
import styles from './records.module.css';
import { RunDetails } from './RunDetails';

const BOARDS: { value: Board; label: string }[] = [
  { value: 'standard', label: 'Standard' },
  { value: 'daily', label: 'Daily' },
  ...CHALLENGE_IDS.map((value) => ({ value, label: CHALLENGES[value].name })),
];

function ScoreTable({ scores, onOpen }: { scores: ScoreEntry[]; onOpen: (run: RunRecord) => void }) {
  if (scores.length === 0) return <EmptyTable glyph="trophy">No scores on this board yet.</EmptyTable>;
  return (
    <table className={classes(styles.table, styles.board)}>
      <thead>
        <tr>
          {['Rank', 'Rounds', 'Damage', 'Difficulty', 'Streak', 'Commander', 'Date'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
          <DetailsHeading />
        </tr>
      </thead>
      <tbody>
        {scores.map((score) => (
          <RunRow key={score.run.id} onOpen={() => onOpen(score.run)}>
            <td className={styles.leading}>{formatNumber(score.rank)}</td>
            <td className={styles.leading}>{formatNumber(score.roundsSurvived)}</td>
            <td>{formatNumber(score.totalDamage)}</td>
            <td style={{ color: TIER_COLORS[score.finalDifficulty] }}>{TIERS[score.finalDifficulty].name}</td>
            <td>{formatNumber(score.longestWinStreak)}</td>
            <CommanderCell run={score.run} />
            <td>{formatDate(score.timestamp)}</td>
          </RunRow>
        ))}
      </tbody>
    </table>
  );
}

function Lifetime() {
  const lifetime = useGame((game) => game.profile.lifetime);
  return (
    <Panel title="Lifetime" aria-label="Lifetime statistics" className={styles.lifetime}>
      <Figures columns={1}>
        <Figure label="Best round" color="var(--gold)">
          {formatNumber(lifetime.bestRound)}
        </Figure>
        <Figure label="Total runs">{formatNumber(lifetime.totalRuns)}</Figure>
        <Figure label="Average rounds">{formatNumber(lifetime.averageRounds)}</Figure>
        <Figure label="Rounds played">{formatNumber(lifetime.totalRoundsPlayed)}</Figure>
        <Figure label="Damage dealt">{formatNumber(lifetime.lifetimeDamage)}</Figure>
        <Figure label="Enemies destroyed">{formatNumber(lifetime.lifetimeEnemiesDestroyed)}</Figure>
      </Figures>
    </Panel>
  );
}

export function ScoresScreen() {
  const [board, setBoard] = useState<Board>('standard');
  const [opened, setOpened] = useState<RunRecord | null>(null);
  const scores = useAnswer(useCallback(() => request('scores', board), [board]));
  return (
    <Screen title="High Scores" onBack={goBack} className={styles.scores}>
      <Tabs label="Board" options={BOARDS} value={board} onChange={setBoard} />
      <Panel className={styles.sheet}>{scores && <ScoreTable scores={scores} onOpen={setOpened} />}</Panel>
      <Lifetime />
      {opened && <RunDetails run={opened} onClose={() => setOpened(null)} />}
    </Screen>
  );
}
