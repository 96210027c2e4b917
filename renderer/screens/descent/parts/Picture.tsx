import { Art } from '@renderer/descent';
import { classes } from '@renderer/ui';
import type { ReactNode } from 'react';
import styles from './Picture.module.css';

/** A place on the road, with what is told of it beneath. */
export function Picture({ id, children }: { id: string; children: ReactNode }) {
  return (
    <div className={classes('cut', styles.picture)}>
      <Art of="events" id={id} className={styles.art} />
      <p>{children}</p>
    </div>
  );
}
