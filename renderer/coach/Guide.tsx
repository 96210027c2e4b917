import { useAim } from '@renderer/game/aim';
import { useGame } from '@renderer/game/store';
import { rem } from '@renderer/theme/units';
import { classes, Glyph, Icon } from '@renderer/ui';
import { LESSON_IDS, lessonOfRound } from '@shared/content/lessons';
import { t } from '@shared/messages';
import styles from './Coach.module.css';
import { Line } from './Line';
import { Perch } from './Perch';
import { Spotlight } from './Spotlight';
import { markOf, STEP_PARTS, stepOf } from './steps';

/** Talks the pupil through one turn of a lesson. */
export function Guide() {
  const view = useGame((game) => game.view);
  const step = useAim((aim) => view && stepOf(view, aim));
  if (!view?.battle || !step) return null;
  const lesson = lessonOfRound(view.round.number);
  const mark = view.phase.kind === 'aim' && markOf(lesson, view);
  return (
    <>
      <Spotlight key={STEP_PARTS[step]} part={STEP_PARTS[step]} />
      {mark && (
        <span className={styles.mark} style={{ left: rem(mark.x), top: rem(mark.y) }}>
          <Glyph name="down" />
        </span>
      )}
      <Perch>
        <section aria-label={t('coach.name')} className={classes('cut', styles.card)}>
          <Icon name="gunner" size={4.4} />
          <div>
            <h2 className="caption">
              {t('coach.heading', {
                number: view.round.number,
                count: LESSON_IDS.length,
                name: t(`coach.lessons.${lesson}.name`),
              })}
            </h2>
            <p aria-live="polite">
              <Line id={`coach.steps.${step}`} />
            </p>
          </div>
        </section>
      </Perch>
    </>
  );
}
