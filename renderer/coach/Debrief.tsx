// The panels that close a lesson, and the course.
import { request, send } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { openPage } from '@renderer/screens/parts/navigation';
import { Button, classes, Glyph, Icon, Overlay, Panel } from '@renderer/ui';
import { LESSON_IDS, lessonOfRound, type LessonId } from '@shared/content/lessons';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import styles from './Debrief.module.css';
import { Line, type LineId } from './Line';

const EMBLEMS: Record<LessonId, string> = {
  aim: 'long-sight',
  dice: 'steady-nerve',
  madness: 'dark-pact',
  seal: 'sealant',
  rupture: 'quake',
  drive: 'fuel',
  shop: 'missile',
  defence: 'shield',
  exam: 'gunnery',
};

interface DebriefProps {
  label: string;
  praise: string;
  lessonsDone: number;
  takeaways: LineId[];
  glyph?: 'check' | 'info';
  children: ReactNode;
}

function Debrief({ label, praise, lessonsDone, takeaways, glyph = 'check', children }: DebriefProps) {
  return (
    <Overlay label={label}>
      <Panel className={styles.debrief}>
        <h1 className="chrome">{label}</h1>
        <p className={classes('neon', styles.praise)}>{praise}</p>
        <ol className={styles.course}>
          {LESSON_IDS.map((id, index) => (
            <li key={id} data-done={index < lessonsDone}>
              <Icon name={EMBLEMS[id]} size={3.6} />
              {t(`coach.lessons.${id}.name`)}
            </li>
          ))}
        </ol>
        <ul className={styles.takeaways}>
          {takeaways.map((line) => (
            <li key={line}>
              <Glyph name={glyph} /> <Line id={line} />
            </li>
          ))}
        </ul>
        <div className={styles.actions}>{children}</div>
      </Panel>
    </Overlay>
  );
}

const leave = () => void request('leave');

export function LessonComplete({ round }: { round: number }) {
  const lesson = `coach.lessons.${lessonOfRound(round)}` as const;
  const isLast = round === LESSON_IDS.length;
  return (
    <Debrief
      label={t('coach.complete', { number: round })}
      praise={t(`${lesson}.praise`)}
      lessonsDone={round}
      takeaways={[`${lesson}.first`, `${lesson}.second`]}
    >
      {!isLast && (
        <Button variant="ghost" onClick={leave}>
          {t('coach.leave')}
        </Button>
      )}
      <Button variant="primary" autoFocus onClick={() => send({ type: 'continue' })}>
        {t(isLast ? 'coach.graduate' : 'coach.next')}
      </Button>
    </Debrief>
  );
}

export function LessonFailed({ round }: { round: number }) {
  return (
    <Debrief
      label={t('coach.failed.title')}
      praise={t('coach.failed.praise')}
      lessonsDone={round - 1}
      takeaways={['coach.failed.first', 'coach.failed.second']}
      glyph="info"
    >
      <Button variant="ghost" onClick={leave}>
        {t('coach.leave')}
      </Button>
      <Button variant="primary" autoFocus onClick={() => send({ type: 'continue' })}>
        {t('coach.failed.retry')}
      </Button>
    </Debrief>
  );
}

const PARTING_WORDS: LineId[] = ['coach.graduation.life', 'coach.graduation.modes', 'coach.graduation.codex'];

async function startFirstRun(): Promise<void> {
  await request('leave');
  await request('startRun', { run: { mode: 'standard', commander: 'gunner' }, replace: false });
}

async function openDescent(): Promise<void> {
  await request('leave');
  openPage({ name: 'descent' });
}

export function Graduation() {
  const hasRunWaiting = useGame((game) => game.profile.suspended !== null);
  return (
    <Debrief
      label={t('coach.graduation.title')}
      praise={t('coach.graduation.praise')}
      lessonsDone={LESSON_IDS.length}
      takeaways={PARTING_WORDS}
    >
      <Button autoFocus={hasRunWaiting} onClick={leave}>
        {t('coach.graduation.menu')}
      </Button>
      {!hasRunWaiting && (
        <>
          <Button onClick={() => void startFirstRun()}>{t('coach.graduation.start')}</Button>
          <Button variant="primary" autoFocus onClick={() => void openDescent()}>
            {t('modes.descent')}
          </Button>
        </>
      )}
    </Debrief>
  );
}
