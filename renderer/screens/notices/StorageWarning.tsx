import { useGame } from '@renderer/game/store';
import { Button, Glyph, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState } from 'react';
import styles from './Notices.module.css';

/** It can be folded out of the HUD's way, but not dismissed while the problem stands. */
export function StorageWarning() {
  const warning = useGame((game) => game.storageWarning);
  const [folded, setFolded] = useState<string | null>(null);
  if (!warning) return null;
  if (folded === warning) {
    return (
      <Pressable className={styles.folded} onClick={() => setFolded(null)}>
        <Glyph name="warning" /> {t('storage.warning')}
      </Pressable>
    );
  }
  return (
    <div className={styles.standing}>
      <Glyph name="warning" />
      <p role="alert">{warning}</p>
      <Button size="small" onClick={() => setFolded(warning)}>
        {t('storage.hide')}
      </Button>
    </div>
  );
}
