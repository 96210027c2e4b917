import { classes } from '@renderer/ui';
import { FACES, type Die } from '@shared/content/madness';
import styles from './pieces.module.css';
import { ElderMark, SuccessMark, TentacleMark } from './symbols';

/** One face of a die, 1em wide. */
export function DieFaceIcon({ kind, face, className }: Die & { className?: string }) {
  const { successes, tentacles, elders } = FACES[face];
  const isShared = successes + tentacles + elders > 1;
  const first = isShared ? 'translate(-8.5 -8.5) scale(0.62)' : 'scale(0.92)';
  const second = isShared ? 'translate(7.5 6.5) scale(0.66)' : 'scale(0.92)';
  return (
    <svg className={classes(styles.die, className)} data-kind={kind} viewBox="-24 -24 48 51" aria-hidden>
      <rect className={styles.side} x="-23" y="-20" width="46" height="46" rx="9" />
      <rect className={styles.face} x="-23" y="-23" width="46" height="46" rx="9" />
      <path className={styles.gleam} d="M-22 8v-22a8 8 0 0 1 8-8h28a8 8 0 0 1 8 8Q-8-12-22 8Z" />
      {face === 'blank' && <path className={styles.blank} d="M-6 0H6" />}
      <g transform={first}>{successes > 0 && <SuccessMark />}</g>
      <g transform={second}>
        {tentacles > 0 && <TentacleMark />}
        {elders > 0 && <ElderMark />}
      </g>
    </svg>
  );
}
