import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import type { JobView } from '@shared/ipc';
import { t } from '@shared/messages';
import { useEffect, useState } from 'react';
import { ProgressDialog } from './ProgressDialog';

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
  return (
    <ProgressDialog title={t(`jobs.${kind}`)} share={share} cancellable={cancellable} onCancel={cancel} />
  );
}

export function JobProgress() {
  const job = useGame((game) => game.job);
  return job && <Progress job={job} />;
}
