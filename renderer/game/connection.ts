import type { Command } from '@shared/commands';
import type { Answer, Bridge, Payload, Push, Reply, RequestName } from '@shared/ipc';
import { adoptLocale } from '@shared/messages';
import { applyPatch } from '@shared/patch';
import { watchFullscreenKey } from './fullscreenKey';
import { gameEvents, notices, refusals, sceneCuts } from './signals';
import { useGame } from './store';

declare global {
  interface Window {
    scorched: Bridge;
  }
}

type Arguments<Name extends RequestName> = undefined extends Payload<Name> ? [] : [payload: Payload<Name>];

/** Asks the main process. A refusal is also announced, so callers need not show it. */
export async function request<Name extends RequestName>(
  name: Name,
  ...[payload]: Arguments<Name>
): Promise<Reply<Answer<Name>>> {
  const reply = await window.scorched.request(name, payload as Payload<Name>);
  if (!reply.ok) refusals.emit(reply.reason);
  return reply;
}

export function send(command: Command): void {
  void request('command', command);
}

function receive(push: Push): void {
  switch (push.type) {
    case 'frame': {
      const before = useGame.getState().view;
      if (!before) return;
      const view = applyPatch(before, push.patch);
      useGame.setState({ view });
      for (const event of push.events) gameEvents.emit({ event, view, before });
      return;
    }
    case 'snapshot':
      useGame.setState(push.changes);
      if (push.changes.view !== undefined) sceneCuts.emit(push.changes.view);
      return;
    case 'notice':
      notices.emit(push.notice);
  }
}

export async function connect(): Promise<void> {
  window.scorched.onPush(receive);
  const reply = await request('ready');
  if (!reply.ok) throw new Error(reply.reason);
  adoptLocale(reply.value.locale);
  useGame.setState(reply.value);
  watchFullscreenKey((fullscreen) => void request('changeSettings', { fullscreen }));
}
