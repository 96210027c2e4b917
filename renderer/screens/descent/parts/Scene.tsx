import { classes, Overlay } from '@renderer/ui';
import type { ReactNode } from 'react';
import { Lesson, type LessonId } from './Lesson';
import styles from './Scene.module.css';

interface SceneProps {
  title: string;
  /** Beside the title, unless a lesson takes its place. */
  prompt?: ReactNode;
  lessons?: readonly LessonId[];
  /** One of its controls asks for the focus. Otherwise it starts on none, so that a stray press chooses nothing. */
  hasDefault?: boolean;
  footer?: ReactNode;
  /** Of the body. */
  className?: string;
  children: ReactNode;
}

/** One stop on the road. */
export function Scene({ title, prompt, lessons = [], hasDefault, footer, className, children }: SceneProps) {
  return (
    <Overlay label={title} className={styles.scene}>
      <header className={styles.header}>
        <h1 className="chrome" tabIndex={-1} data-autofocus={!hasDefault}>
          {title}
        </h1>
        <Lesson among={lessons} />
        {prompt && <p className={styles.prompt}>{prompt}</p>}
      </header>
      <div className={classes(styles.body, className)}>{children}</div>
      {footer && <footer className={styles.footer}>{footer}</footer>}
    </Overlay>
  );
}
