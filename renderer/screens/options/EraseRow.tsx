import { request } from '@renderer/game/connection';
import { notices } from '@renderer/game/signals';
import { Button, Dialog, Switch } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState, type ReactNode } from 'react';
import { announceExport } from '../parts/announceExport';
import { Row } from './rows';

/** Erasing takes a different act from those that led to it: a switch must be thrown first. */
function LastQuestion({
  cancel,
  onErase,
  onCancel,
}: {
  cancel: ReactNode;
  onErase: () => void;
  onCancel: () => void;
}) {
  const [isUnderstood, setUnderstood] = useState(false);
  const actions = (
    <>
      {cancel}
      <Button variant="danger" disabled={!isUnderstood} onClick={onErase}>
        {t('data.erase.forever')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('data.erase.certain')} onClose={onCancel} actions={actions}>
      <Row label={t('data.erase.understand')}>
        <Switch label={t('data.erase.understand')} checked={isUnderstood} onChange={setUnderstood} />
      </Row>
    </Dialog>
  );
}

export function EraseRow({ disabled }: { disabled: boolean }) {
  const [question, setQuestion] = useState<'first' | 'last' | null>(null);
  const close = () => setQuestion(null);
  const erase = async () => {
    close();
    const reply = await request('eraseAll');
    if (reply.ok)
      notices.emit({ tone: 'info', title: t('data.erase.doneTitle'), text: t('data.erase.done') });
  };
  const cancel = (
    <Button autoFocus onClick={close}>
      {t('ui.cancel')}
    </Button>
  );
  const firstActions = (
    <>
      {cancel}
      <Button glyph="save" onClick={() => void request('exportProfile').then(announceExport)}>
        {t('data.erase.exportFirst')}
      </Button>
      <Button variant="danger" onClick={() => setQuestion('last')}>
        {t('data.erase.erase')}
      </Button>
    </>
  );
  return (
    <Row label={t('data.erase.label')} hint={t(disabled ? 'data.notDuringRun' : 'data.erase.hint')}>
      <Button variant="danger" glyph="warning" disabled={disabled} onClick={() => setQuestion('first')}>
        {t('data.erase.action')}
      </Button>
      {question === 'first' && (
        <Dialog title={t('data.erase.question')} onClose={close} actions={firstActions}>
          <p>{t('data.erase.consequence')}</p>
        </Dialog>
      )}
      {question === 'last' && <LastQuestion cancel={cancel} onErase={() => void erase()} onCancel={close} />}
    </Row>
  );
}
