import { t } from '@shared/messages';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './Button';
import { classes } from './classes';
import styles from './Dialog.module.css';
import { focusFirst } from './focus';
import { useEscape } from './useEscape';

interface DialogProps {
  title: string;
  onClose: () => void;
  actions: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Modal for as long as it is mounted; the focus then returns to where it was. */
export function Dialog({ title, onClose, actions, className, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEscape(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    focusFirst(dialog);
    return () => dialog?.close();
  }, []);

  return (
    <dialog ref={ref} aria-labelledby={titleId} className={classes('cut', styles.dialog, className)}>
      <h2 id={titleId} className="display">
        {title}
      </h2>
      <div className={styles.content}>{children}</div>
      <div className={styles.actions}>{actions}</div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. The focus starts on Cancel. */
export function Confirm({ title, action, onConfirm, onCancel, children }: ConfirmProps) {
  const actions = (
    <>
      <Button autoFocus onClick={onCancel}>
        {t('ui.cancel')}
      </Button>
      <Button variant="danger" onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onCancel} actions={actions}>
      {children}
    </Dialog>
  );
}
