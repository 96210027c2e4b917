import { request } from '@renderer/game/connection';
import { notices } from '@renderer/game/signals';
import { Button, Tooltip } from '@renderer/ui';
import { isShareable } from '@shared/content/modes';
import { t } from '@shared/messages';
import type { RunSetup } from '@shared/run';

async function copy(runId: number): Promise<void> {
  if ((await request('copyResult', { runId })).ok)
    notices.emit({ tone: 'info', title: t('screens.seed.copied'), text: t('sharing.copied') });
}

interface CopyResultProps {
  runId: number;
  setup: RunSetup;
  size?: 'small';
}

/** Nothing, for a run that has no result to share. */
export function CopyResult({ runId, setup, size }: CopyResultProps) {
  if (!isShareable(setup)) return null;
  return (
    <Tooltip content={t('sharing.copyTip')}>
      <Button glyph="share" size={size} onClick={() => void copy(runId)}>
        {t('sharing.copy')}
      </Button>
    </Tooltip>
  );
}
