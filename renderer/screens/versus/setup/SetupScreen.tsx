import { Button, classes, Glyph, Screen } from '@renderer/ui';
import type { MatchSetup } from '@shared/content/versus';
import { matchProblems, type Problems } from '@shared/matchSetup';
import { listOf, say, t } from '@shared/messages';
import { useId, useState } from 'react';
import { goBack } from '../../parts/navigation';
import { LineUp } from './LineUp';
import { Presets } from './Presets';
import { SeatDialog } from './SeatDialog';
import styles from './setup.module.css';
import { useStartMatch } from './useStartMatch';

/** The first thing in the way, and where to mend it. */
function obstacleOf(problems: Problems): string | null {
  const [where, found] = Object.entries(problems)[0] ?? [];
  if (!where || !found) return null;
  const [part, seat] = where.split('.');
  const problem = say(found);
  if (part === 'options') return t('versusScreens.setup.optionProblem', { problem });
  return seat ? t('versusScreens.setup.seatProblem', { number: Number(seat) + 1, problem }) : problem;
}

function summaryOf({ options: { rounds, timer, seed } }: MatchSetup): string {
  const facts = [
    t('versusScreens.setup.rounds', { rounds }),
    timer > 0 && t('versusScreens.setup.timer', { timer }),
    seed.trim() && t('versusScreens.setup.seed', { seed }),
  ];
  return listOf(
    facts.flatMap((fact) => (fact ? [fact] : [])),
    'unit',
  );
}

interface SetupScreenProps {
  match: MatchSetup;
  onOpen: (page: 'rules' | 'records') => void;
}

export function SetupScreen({ match, onOpen }: SetupScreenProps) {
  const [editing, setEditing] = useState<number | null>(null);
  const { start, question } = useStartMatch(match);
  const adviceId = useId();
  const problems = matchProblems(match);
  const obstacle = obstacleOf(problems);

  const records = (
    <Button glyph="trophy" onClick={() => onOpen('records')}>
      {t('versusScreens.records.title')}
    </Button>
  );
  const actions = (
    <>
      <p className={styles.summary}>{summaryOf(match)}</p>
      <Button
        variant="primary"
        size="large"
        autoFocus
        disabled={obstacle !== null}
        aria-describedby={obstacle ? adviceId : undefined}
        onClick={start}
      >
        {t('versusScreens.setup.start')}
      </Button>
    </>
  );
  return (
    <Screen
      title={t('versusScreens.title')}
      header={records}
      actions={actions}
      onBack={goBack}
      className={styles.setup}
    >
      <LineUp seats={match.seats} problems={problems} onEdit={setEditing} />
      <p id={adviceId} role="status" className={classes(styles.advice, obstacle && styles.problem)}>
        {obstacle && <Glyph name="warning" />}
        {obstacle ?? t('versusScreens.setup.advice')}
      </p>
      <Presets options={match.options} onOpenRules={() => onOpen('rules')} />
      {editing !== null && <SeatDialog match={match} index={editing} onClose={() => setEditing(null)} />}
      {question}
    </Screen>
  );
}
