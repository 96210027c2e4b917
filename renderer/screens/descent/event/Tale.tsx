import type { EventId } from '@shared/content/descent/events';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import type { LessonId } from '../parts/Lesson';
import { Picture } from '../parts/Picture';
import { Scene } from '../parts/Scene';
import styles from './event.module.css';

interface TaleProps {
  event: EventId;
  lessons?: readonly LessonId[];
  hasDefault?: boolean;
  children: ReactNode;
}

/** What every step of an event has: its picture and story, and beside them what is to be decided. */
export function Tale({ event, children, ...scene }: TaleProps) {
  return (
    <Scene title={t(`events.${event}.title`)} className={styles.tale} {...scene}>
      <Picture id={event}>{t(`events.${event}.text`)}</Picture>
      <div className={styles.side}>{children}</div>
    </Scene>
  );
}
