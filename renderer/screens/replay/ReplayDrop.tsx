import { request } from '@renderer/game/connection';
import { refusals } from '@renderer/game/signals';
import { classes, Glyph } from '@renderer/ui';
import { t } from '@shared/messages';
import { MAX_REPLAY_BYTES } from '@shared/records';
import { useEffect, useState } from 'react';
import styles from './replay.module.css';

async function openReplay(file: File): Promise<void> {
  // One byte over the limit is enough for the main process to refuse it.
  const bytes = await file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (bytes) await request('openReplay', new Uint8Array(bytes));
  else refusals.emit(t('files.dropUnreadable'));
}

/** Lets a replay file be dropped anywhere on the window. */
export function ReplayDrop() {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ) => window.addEventListener(type, listener, { signal: listening.signal });
    const welcome = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(true);
    };

    on('dragenter', welcome);
    on('dragover', welcome);
    // A drag that ends on an element which has left the page is never heard of again. No pointer moves during one.
    on('pointermove', () => setHovering(false));
    on('dragleave', ({ relatedTarget }) => {
      if (!relatedTarget) setHovering(false);
    });
    on('drop', (event) => {
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void openReplay(file);
    });
    return () => listening.abort();
  }, []);

  if (!hovering) return null;
  return (
    <p className={classes('display', styles.drop)}>
      <Glyph name="play" /> {t('replay.drop')}
    </p>
  );
}
