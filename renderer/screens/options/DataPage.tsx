import { request } from '@renderer/game/connection';
import { notices } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { Button, Confirm, formatDateTime, formatNumber, Panel } from '@renderer/ui';
import type { ProfilePreview } from '@shared/records';
import { useState } from 'react';
import { announceExport } from '../parts/announceExport';
import { Figure, Figures } from '../parts/Figures';
import styles from './options.module.css';
import { Row } from './rows';

const NOT_DURING_A_RUN = 'Go to the main menu first.';

function ImportRow({ disabled }: { disabled: boolean }) {
  const [preview, setPreview] = useState<ProfilePreview | null>(null);
  const choose = async () => {
    const reply = await request('chooseProfile');
    if (reply.ok) setPreview(reply.value);
  };
  const replace = async () => {
    setPreview(null);
    const reply = await request('importProfile');
    if (reply.ok) notices.emit({ tone: 'info', title: 'Imported', text: 'Your old profile was backed up.' });
  };
  return (
    <Row
      label="Import a profile"
      hint={disabled ? NOT_DURING_A_RUN : 'Shows what the file holds, then asks.'}
    >
      <Button glyph="open" disabled={disabled} onClick={() => void choose()}>
        Import Profile
      </Button>
      {preview && (
        <Confirm
          title="Replace your profile?"
          action="Replace"
          onCancel={() => setPreview(null)}
          onConfirm={() => void replace()}
        >
          <p>This file was exported on {formatDateTime(preview.exportedAt)}.</p>
          <Figures columns={2}>
            <Figure label="Runs">{formatNumber(preview.runs)}</Figure>
            <Figure label="Best round">{formatNumber(preview.bestRound)}</Figure>
            <Figure label="Achievements">{formatNumber(preview.achievements)}</Figure>
            <Figure label="Suspended run">{preview.hasSuspendedRun ? 'Yes' : 'No'}</Figure>
          </Figures>
          <p>It takes the place of your present profile, which is backed up first.</p>
        </Confirm>
      )}
    </Row>
  );
}

function EraseRow({ disabled }: { disabled: boolean }) {
  const [question, setQuestion] = useState<'first' | 'second' | null>(null);
  const cancel = () => setQuestion(null);
  const erase = async () => {
    setQuestion(null);
    const reply = await request('eraseAll');
    if (reply.ok) notices.emit({ tone: 'info', title: 'Erased', text: 'All your data is gone.' });
  };
  return (
    <Row
      label="Start from nothing"
      hint={disabled ? NOT_DURING_A_RUN : 'Erases the profile and its backups.'}
    >
      <Button variant="danger" glyph="warning" disabled={disabled} onClick={() => setQuestion('first')}>
        Erase All Data
      </Button>
      {question === 'first' && (
        <Confirm
          title="Erase all data?"
          action="Erase"
          onCancel={cancel}
          onConfirm={() => setQuestion('second')}
        >
          <p>Your scores, history, replays, achievements and any suspended run will be erased.</p>
        </Confirm>
      )}
      {question === 'second' && (
        <Confirm
          title="Are you certain?"
          action="Erase Forever"
          onCancel={cancel}
          onConfirm={() => void erase()}
        >
          <p>The backups go too. Only a profile that you have exported can bring any of it back.</p>
        </Confirm>
      )}
    </Row>
  );
}

export function DataPage() {
  const inRun = useGame((game) => game.session !== null);
  return (
    <>
      <Panel title="Profile" className={styles.tall}>
        <Row label="Export your profile" hint="Scores, history and progress, as one file.">
          <Button glyph="save" onClick={() => void request('exportProfile').then(announceExport)}>
            Export Profile
          </Button>
        </Row>
        <ImportRow disabled={inRun} />
      </Panel>
      <Panel title="Upkeep" className={styles.tall}>
        <Row label="Error log" hint="Worth attaching to a bug report.">
          <Button glyph="open" onClick={() => void request('revealLog')}>
            Show Log
          </Button>
        </Row>
        <EraseRow disabled={inRun} />
      </Panel>
    </>
  );
}
