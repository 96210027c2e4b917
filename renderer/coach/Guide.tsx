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
import { markOf, STEP_PARTS, stepOf, type StepId } from './steps';

function Card({ round, step }: { round: number; step: StepId }) {
  return (
    <section aria-label={t('coach.name')} className={classes('cut', styles.card)}>
      <Icon name="gunner" size={4.4} />
      <div>
        <h2 className="caption">
          {t('coach.heading', {
            number: round,
            count: LESSON_IDS.length,
            name: t(`coach.lessons.${lessonOfRound(round)}.name`),
          })}
        </h2>
        <p aria-live="polite">
          <Line id={`coach.steps.${step}`} />
        </p>
      </div>
    </section>
  );
}

/** Talks the pupil through one turn of a lesson, or through its shop. */
export function Guide() {
  const view = useGame((game) => game.view);
  const step = useAim((aim) => view && stepOf(view, aim));
  if (!view || !step) return null;
  const part = STEP_PARTS[step];
  const mark = view.phase.kind === 'aim' && markOf(lessonOfRound(view.round.number), view);
  const card = <Card round={view.round.number} step={step} />;
  return (
    <>
      {part && <Spotlight key={part} part={part} />}
      {mark && (
        <span className={styles.mark} style={{ left: rem(mark.x), top: rem(mark.y) }}>
          <Glyph name="down" />
        </span>
      )}
      {view.battle ? <Perch>{card}</Perch> : <div className={styles.onShelf}>{card}</div>}
    </>
  );
}
