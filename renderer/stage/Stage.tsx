import { useGame } from '@renderer/game/store';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { isGpuFailing, noteContextLoss } from './display/losses';
import { mountStage } from './mount';
import styles from './Stage.module.css';

/** The world, drawn behind everything else. It takes no input. */
export function Stage(): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const wanted = useGame(({ settings, autoRenderer }) =>
    settings.renderer === 'auto' ? autoRenderer : settings.renderer,
  );
  const [losses, setLosses] = useState(0);

  // A lost context is not waited for: a new display is built from the store, which holds the whole scene.
  useEffect(() => {
    if (!host.current) return;
    return mountStage(host.current, isGpuFailing() ? 'canvas' : wanted, () => {
      noteContextLoss();
      setLosses(losses + 1);
    });
  }, [wanted, losses]);

  return <div ref={host} className={styles.stage} aria-hidden />;
}
