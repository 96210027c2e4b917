import { useGame } from '@renderer/game/store';
import { TintGlyph } from '@renderer/hud';
import { Prompt } from '@renderer/input';
import { ACTIONS, type Action } from '@shared/content/controls';
import type { Tint } from '@shared/content/cracks';
import type { HintId } from '@shared/content/hints';
import { LESSON_TINTS, type LessonId } from '@shared/content/lessons';
import { TRACK } from '@shared/content/madness';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import type { StepId } from './steps';

export type LineId =
  | `hints.${HintId}`
  | `coach.steps.${StepId}`
  | `coach.lessons.${LessonId}.${'first' | 'second'}`
  | `coach.failed.${'first' | 'second'}`
  | `coach.graduation.${'life' | 'modes' | 'codex'}`;

const KEYS = Object.fromEntries(
  ACTIONS.map((action) => [action, () => <Prompt action={action} />]),
) as Record<Action, () => ReactNode>;

const TintName = ({ tint }: { tint: Tint }) => (
  <b style={{ color: `var(--tint-${tint})`, whiteSpace: 'nowrap' }}>
    <TintGlyph tint={tint} /> {t(`tints.${tint}`)}
  </b>
);

/** A line of advice, with the run's own figures. A tag named after an action becomes its key or button. */
export function Line({ id }: { id: LineId }) {
  const tuning = useGame((game) => game.view?.tuning);
  const round = useGame((game) => game.view?.round);
  if (!tuning || !round) return null;
  const { walls, weather } = round;
  const values = {
    ...KEYS,
    shellTint: () => <TintName tint={LESSON_TINTS.shell} />,
    otherTint: () => <TintName tint={LESSON_TINTS.other} />,
    successShare: tuning.success.damage,
    paidSeals: tuning.seal.rewardsPerRound,
    safeDrop: tuning.fall.safeDrop,
    nervePerRound: tuning.nerve.perRound,
    rerollCost: tuning.nerve.rerollCost,
    walls: t(`walls.${walls}.name`),
    wallsRule: t(`walls.${walls}.description`),
    weather: weather ? t(`weathers.${weather}.name`) : '',
    weatherRule: weather ? t(`weathers.${weather}.description`) : '',
    deathSlot: TRACK.deathSlot,
  };
  return t.rich(id, values);
}
