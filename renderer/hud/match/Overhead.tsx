import { useRef } from 'react';
import { Speech } from './talk/Speech';
import { NameTags } from './field/NameTags';
import styles from './field/Overhead.module.css';
import { useClearCrosshair } from './field/useClearCrosshair';

/** What hangs over the tanks. It is not read out: the seats' cards have the figures, and talk would drown the narration. */
export function Overhead() {
  const ref = useRef<HTMLDivElement>(null);
  useClearCrosshair(ref);
  return (
    <div ref={ref} aria-hidden className={styles.overhead}>
      <NameTags />
      <Speech />
    </div>
  );
}
