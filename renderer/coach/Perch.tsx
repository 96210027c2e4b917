import { useAim } from '@renderer/game/aim';
import type { ComponentProps } from 'react';
import styles from './Coach.module.css';

/** Where advice is shown. It fades during a drag, whose line and figures often lie behind it. */
export function Perch(props: ComponentProps<'div'>) {
  const dragging = useAim((aim) => aim.dragging);
  return <div {...props} data-faded={dragging} className={styles.perch} />;
}
