import { notices } from '@renderer/game/signals';
import type { Reply } from '@shared/ipc';
import { t } from '@shared/messages';

export function announceExport(reply: Reply<{ fileName: string } | null>): void {
  if (reply.ok && reply.value)
    notices.emit({ tone: 'info', title: t('screens.exported'), text: reply.value.fileName });
}
