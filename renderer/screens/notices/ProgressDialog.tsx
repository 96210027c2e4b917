import { Button, Dialog, formatPercent, Meter } from '@renderer/ui';
import { t } from '@shared/messages';
import styles from './ProgressDialog.module.css';

interface ProgressDialogProps {
  title: string;
  /** From 0 to 1. */
  share: number;
  /** Work that cannot be cancelled is one step, and has no progress to show. */
  cancellable?: boolean;
  onCancel: () => void;
}

export function ProgressDialog({ title, share, cancellable = true, onCancel }: ProgressDialogProps) {
  const actions = (
    <Button autoFocus disabled={!cancellable} onClick={onCancel}>
      {t('ui.cancel')}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onCancel} actions={actions}>
      {cancellable && (
        <p className={styles.progress}>
          <Meter label={t('jobs.progress')} value={Math.round(share * 100)} max={100} />
          <span className="display">{formatPercent(share)}</span>
        </p>
      )}
    </Dialog>
  );
}
