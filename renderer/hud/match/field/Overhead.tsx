import { useRef } from 'react';
import { Speech } from '../talk/Speech';
import { NameTags } from './NameTags';
import styles from './Overhead.module.css';
import { useClearCrosshair } from './useClearCrosshair';

/** What hangs over the tanks. The seats' cards and the narration say the same, so it is not read out. */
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
