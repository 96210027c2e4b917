import { useAim } from '@renderer/game/aim';
import { useGame } from '@renderer/game/store';
import { rem } from '@renderer/theme/units';
import { classes, Glyph, Icon } from '@renderer/ui';
import { LESSON_IDS, lessonOfRound, LESSONS } from '@shared/content/lessons';
import styles from './Coach.module.css';
import { Line } from './Line';
import { Perch } from './Perch';
import { Spotlight } from './Spotlight';
import { markOf, stepOf } from './steps';

/** Talks the pupil through one turn of a lesson. */
export function Guide() {
  const view = useGame((game) => game.view);
  const step = useAim((aim) => view && stepOf(view, aim));
  if (!view?.battle || !step) return null;
  const lesson = lessonOfRound(view.round.number);
  const mark = view.phase.kind === 'aim' && markOf(lesson, view.battle);
  return (
    <>
      {step.part && <Spotlight key={step.part} part={step.part} />}
      {mark && (
        <span className={styles.mark} style={{ left: rem(mark.x), top: rem(mark.y) }}>
          <Glyph name="down" />
        </span>
      )}
      <Perch>
        <section aria-label="Coach" className={classes('cut', styles.card)}>
          <Icon name="gunner" size={4.4} />
          <div>
            <h2 className="caption">
              Lesson {view.round.number} of {LESSON_IDS.length}: {LESSONS[lesson].name}
            </h2>
            <p aria-live="polite">
              <Line text={step.text} />
            </p>
          </div>
        </section>
      </Perch>
    </>
  );
}
