import type { ComponentProps } from 'react';
import { classes } from './classes';
import styles from './Panel.module.css';

export function Panel({ title, className, children, ...rest }: ComponentProps<'section'>) {
  return (
    <section className={classes('cut', styles.panel, className)} {...rest}>
      {title && <h2 className={classes('display', styles.title)}>{title}</h2>}
      {children}
    </section>
  );
}
