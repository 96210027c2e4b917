import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, Dialog, formatPercent, Meter } from '@renderer/ui';
import type { JobView } from '@shared/ipc';
import { t } from '@shared/messages';
import { useEffect, useState } from 'react';
import styles from './JobProgress.module.css';

/** Most jobs are over by then, and should not flash a dialog. */
const GRACE_MS = 700;

const cancel = () => void request('cancelJob');

function Progress({ job: { kind, share, cancellable } }: { job: JobView }) {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  const actions = (
    <Button autoFocus disabled={!cancellable} onClick={cancel}>
      {t('ui.cancel')}
    </Button>
  );
  return (
    <Dialog title={t(`jobs.${kind}`)} onClose={cancel} actions={actions}>
      {cancellable && (
        <p className={styles.progress}>
          <Meter label={t('jobs.progress')} value={Math.round(share * 100)} max={100} />
          <span className="display">{formatPercent(share)}</span>
        </p>
      )}
    </Dialog>
  );
}

export function JobProgress() {
  const job = useGame((game) => game.job);
  return job && <Progress job={job} />;
}
