import { request } from '@renderer/game/connection';
import { notices } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { Button, Confirm, formatDateTime, formatNumber, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import type { ProfilePreview } from '@shared/records';
import { useState } from 'react';
import { announceExport } from '../parts/announceExport';
import { Figure, Figures } from '../parts/Figures';
import { EraseRow } from './EraseRow';
import styles from './options.module.css';
import { Row } from './rows';

function ImportRow({ disabled }: { disabled: boolean }) {
  const [preview, setPreview] = useState<ProfilePreview | null>(null);
  const choose = async () => {
    const reply = await request('chooseProfile');
    if (reply.ok) setPreview(reply.value);
  };
  const replace = async () => {
    setPreview(null);
    const reply = await request('importProfile');
    if (reply.ok)
      notices.emit({ tone: 'info', title: t('data.import.doneTitle'), text: t('data.import.done') });
  };
  return (
    <Row label={t('data.import.label')} hint={t(disabled ? 'data.notDuringRun' : 'data.import.hint')}>
      <Button glyph="open" disabled={disabled} onClick={() => void choose()}>
        {t('data.import.action')}
      </Button>
      {preview && (
        <Confirm
          title={t('data.import.question')}
          action={t('data.import.replace')}
          onCancel={() => setPreview(null)}
          onConfirm={() => void replace()}
        >
          <p>{t('data.import.exportedOn', { when: formatDateTime(preview.exportedAt) })}</p>
          <Figures columns={2}>
            <Figure label={t('data.import.runs')}>{formatNumber(preview.runs)}</Figure>
            <Figure label={t('data.import.bestRound')}>{formatNumber(preview.bestRound)}</Figure>
            <Figure label={t('data.import.achievements')}>{formatNumber(preview.achievements)}</Figure>
            <Figure label={t('data.import.suspended')}>
              {t(preview.hasSuspendedRun ? 'data.import.yes' : 'data.import.no')}
            </Figure>
          </Figures>
          <p>{t('data.import.consequence')}</p>
        </Confirm>
      )}
    </Row>
  );
}

export function DataPage() {
  const inRun = useGame((game) => game.session !== null);
  return (
    <>
      <Panel title={t('data.profile')} className={styles.tall}>
        <Row label={t('data.export.label')} hint={t('data.export.hint')}>
          <Button glyph="save" onClick={() => void request('exportProfile').then(announceExport)}>
            {t('data.export.action')}
          </Button>
        </Row>
        <ImportRow disabled={inRun} />
      </Panel>
      <Panel title={t('data.upkeep')} className={styles.tall}>
        <Row label={t('data.log.label')} hint={t('data.log.hint')}>
          <Button glyph="open" onClick={() => void request('revealLog')}>
            {t('data.log.action')}
          </Button>
        </Row>
        <EraseRow disabled={inRun} />
      </Panel>
    </>
  );
}
