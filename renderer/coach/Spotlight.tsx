import { useLayoutEffect, useRef } from 'react';
import styles from './Coach.module.css';

/** Rings the part of the HUD that has this `data-coach` name, and follows it as it resizes. */
export function Spotlight({ part }: { part: string }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const ring = ref.current;
    const target = document.querySelector(`[data-coach="${part}"]`);
    if (!ring || !target) return;
    const observer = new ResizeObserver(() => {
      const { left, top, width, height } = target.getBoundingClientRect();
      Object.assign(ring.style, {
        left: `${left}px`,
        top: `${top}px`,
        width: `${width}px`,
        height: `${height}px`,
        display: 'block',
      });
    });
    observer.observe(target);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [part]);
  return <div ref={ref} className={styles.spotlight} />;
}
