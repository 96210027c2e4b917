import { request } from '@renderer/game/connection';
import { Button } from '@renderer/ui';
import { useState } from 'react';
import styles from './Seed.module.css';

/** `copyable` is for the run on screen, the only one whose seed the main process will copy. */
export function Seed({ seed, copyable }: { seed: string; copyable?: boolean }) {
  const [copied, setCopied] = useState(false);
  const copy = async () => setCopied((await request('copySeed')).ok);
  return (
    <div className={styles.seed}>
      <span className="caption">Seed</span>
      <span className={styles.text} title={seed}>
        {seed}
      </span>
      {copyable && (
        <Button size="small" variant="ghost" glyph={copied ? 'check' : 'copy'} onClick={() => void copy()}>
          {copied ? 'Copied' : 'Copy Seed'}
        </Button>
      )}
    </div>
  );
}
