import { request } from '@renderer/game/connection';
import { Button } from '@renderer/ui';
import { isDaily } from '@shared/content/modes';
import { t } from '@shared/messages';
import type { RunSetup } from '@shared/run';
import { useState } from 'react';
import { dailyDate } from './dailyDate';
import styles from './Seed.module.css';

/** `copyable` is for the run on screen, the only one whose seed the main process will copy. */
export function Seed({
  setup,
  copyable,
}: {
  setup: Pick<RunSetup, 'mode' | 'seed' | 'descent'>;
  copyable?: boolean;
}) {
  const { seed } = setup;
  const [copied, setCopied] = useState(false);
  const copy = async () => setCopied((await request('copySeed')).ok);
  // Typed into New Run, a Daily's seed would give another map, so it is not offered as one.
  if (isDaily(setup)) {
    return (
      <p className={styles.seed}>
        <span className="caption">{t('screens.daily.title')}</span>{' '}
        <span className={styles.day}>{dailyDate(seed)}</span>
      </p>
    );
  }
  return (
    <div className={styles.seed}>
      <span className="caption">{t('screens.seed.label')}</span>
      <span className={styles.text} title={seed} translate="no">
        {seed}
      </span>
      {copyable && (
        <Button size="small" variant="ghost" glyph={copied ? 'check' : 'copy'} onClick={() => void copy()}>
          {copied ? t('screens.seed.copied') : t('screens.seed.copy')}
        </Button>
      )}
    </div>
  );
}
