// The panels that close a lesson, and the course.
import { request, send } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, Glyph, Icon, Overlay, Panel } from '@renderer/ui';
import { LESSON_IDS, lessonOfRound, LESSONS, type LessonId } from '@shared/content/lessons';
import type { ReactNode } from 'react';
import styles from './Debrief.module.css';

const EMBLEMS: Record<LessonId, string> = {
  aim: 'long-sight',
  dice: 'steady-nerve',
  madness: 'dark-pact',
  seal: 'sealant',
  rupture: 'quake',
};

interface DebriefProps {
  label: string;
  praise: string;
  lessonsDone: number;
  takeaways: string[];
  children: ReactNode;
}

function Debrief({ label, praise, lessonsDone, takeaways, children }: DebriefProps) {
  return (
    <Overlay label={label}>
      <Panel className={styles.debrief}>
        <h1 className="chrome">{label}</h1>
        <p className={classes('neon', styles.praise)}>{praise}</p>
        <ol className={styles.course}>
          {LESSON_IDS.map((id, index) => (
            <li key={id} data-done={index < lessonsDone}>
              <Icon name={EMBLEMS[id]} size={3.6} />
              {LESSONS[id].name}
            </li>
          ))}
        </ol>
        <ul className={styles.takeaways}>
          {takeaways.map((line) => (
            <li key={line}>
              <Glyph name="check" /> {line}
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
  const { praise, takeaways } = LESSONS[lessonOfRound(round)];
  const isLast = round === LESSON_IDS.length;
  return (
    <Debrief label={`Lesson ${round} complete`} praise={praise} lessonsDone={round} takeaways={takeaways}>
      {!isLast && (
        <Button variant="ghost" onClick={leave}>
          Leave Training
        </Button>
      )}
      <Button variant="primary" autoFocus onClick={() => send({ type: 'continue' })}>
        {isLast ? 'Graduate' : 'Next Lesson'}
      </Button>
    </Debrief>
  );
}

const PARTING_WORDS = [
  'Out there the enemy shoots back, and you have one life.',
  'Hits earn money, and the shop opens before every round.',
  'The Codex, on the pause screen, has every rule.',
];

async function startFirstRun(): Promise<void> {
  await request('leave');
  await request('startRun', { run: { mode: 'standard', commander: 'gunner' }, replace: false });
}

export function Graduation() {
  const hasRunWaiting = useGame((game) => game.profile.suspended !== null);
  return (
    <Debrief
      label="Training complete"
      praise="Go make some craters"
      lessonsDone={LESSON_IDS.length}
      takeaways={PARTING_WORDS}
    >
      <Button autoFocus={hasRunWaiting} onClick={leave}>
        Main Menu
      </Button>
      {!hasRunWaiting && (
        <Button variant="primary" autoFocus onClick={() => void startFirstRun()}>
          Start Run
        </Button>
      )}
    </Debrief>
  );
}
