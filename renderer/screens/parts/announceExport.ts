import { notices } from '@renderer/game/signals';
import type { Reply } from '@shared/ipc';

export function announceExport(reply: Reply<{ fileName: string } | null>): void {
  if (reply.ok && reply.value) notices.emit({ tone: 'info', title: 'Exported', text: reply.value.fileName });
}
