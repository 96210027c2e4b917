import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { classes, Glyph } from '@renderer/ui';
import { t } from '@shared/messages';
import type english from '@shared/messages/en.json';
import { useEffect, useState } from 'react';
import styles from './Scene.module.css';

export type LessonId = keyof (typeof english)['descent']['lessons'];

const hintId = (lesson: LessonId): string => `descent-${lesson}`;

function firstUnseen(lessons: readonly LessonId[]): LessonId | undefined {
  const { settings, session, profile } = useGame.getState();
  if (!settings.hints || session?.replay) return undefined;
  return lessons.find((lesson) => !profile.progress.hintsSeen.includes(hintId(lesson)));
}

/** The first of these that is new to the player. It stays for as long as its screen does, and never comes again. */
export function Lesson({ among }: { among: readonly LessonId[] }) {
  const [lesson] = useState(() => firstUnseen(among));
  useEffect(() => {
    if (lesson) void request('markHintSeen', hintId(lesson));
  }, [lesson]);
  if (!lesson) return null;
  return (
    <p role="note" aria-label={t('coach.hint')} className={classes('cut', styles.lesson)}>
      <Glyph name="info" />
      {t(`descent.lessons.${lesson}`)}
    </p>
  );
}
