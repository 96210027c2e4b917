import { classes, Overlay } from '@renderer/ui';
import type { ReactNode } from 'react';
import { Lesson, type LessonId } from './Lesson';
import styles from './Scene.module.css';

interface SceneProps {
  title: string;
  /** Beside the title, unless a lesson takes its place. */
  prompt?: ReactNode;
  lessons?: readonly LessonId[];
  footer?: ReactNode;
  /** Of the body. */
  className?: string;
  children: ReactNode;
}

/** One stop on the road. Unless a control asks for it, the focus starts on none, so that a stray press chooses nothing. */
export function Scene({ title, prompt, lessons = [], footer, className, children }: SceneProps) {
  return (
    <Overlay label={title} className={styles.scene}>
      <div className={classes(styles.body, className)}>{children}</div>
      {footer && <footer className={styles.footer}>{footer}</footer>}
      <header className={styles.header}>
        <h1 className="chrome" tabIndex={-1} data-autofocus>
          {title}
        </h1>
        <Lesson among={lessons} />
        {prompt && <p className={styles.prompt}>{prompt}</p>}
      </header>
    </Overlay>
  );
}
