import { useLayoutEffect, useRef } from 'react';
import styles from './Coach.module.css';

/** Rings the part of the screen that has this `data-coach` name, and follows it as it resizes. */
export function Spotlight({ part }: { part: string }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const ring = ref.current;
    const target = document.querySelector(`[data-coach="${part}"]`);
    if (!ring || !target) return;
    const follow = () => {
      const { left, top, width, height } = target.getBoundingClientRect();
      Object.assign(ring.style, {
        left: `${left}px`,
        top: `${top}px`,
        width: `${width}px`,
        height: `${height}px`,
        display: 'block',
      });
    };
    const observer = new ResizeObserver(follow);
    observer.observe(target);
    observer.observe(document.body);
    // A screen slides into place.
    window.addEventListener('animationend', follow);
    return () => {
      observer.disconnect();
      window.removeEventListener('animationend', follow);
    };
  }, [part]);
  return <div ref={ref} className={styles.spotlight} />;
}
