import type { Command } from '@shared/commands';
import type { Answer, Bridge, Payload, Push, Reply, RequestName } from '@shared/ipc';
import { adoptWording } from '@shared/messages';
import { catchUp, receiveFrame } from './frames';
import { watchFullscreenKey } from './fullscreenKey';
import { notices, refusals, sceneCuts } from './signals';
import { useGame } from './store';

declare global {
  interface Window {
    scorched: Bridge;
  }
}

type Arguments<Name extends RequestName> =
  undefined extends Payload<Name> ? [payload?: Payload<Name>] : [payload: Payload<Name>];

async function ask<Name extends RequestName>(
  name: Name,
  payload: Payload<Name>,
): Promise<Reply<Answer<Name>>> {
  const reply = await window.scorched.request(name, payload);
  catchUp();
  if (!reply.ok) refusals.emit(reply.reason);
  return reply;
}

let unanswered: { question: string; reply: Promise<unknown> } | null = null;

/**
 * Asks the main process. A refusal is also announced, so callers need not show it.
 * The same question again before its answer is a double press on a screen that is about to go, and is not sent.
 */
export function request<Name extends RequestName>(
  name: Name,
  ...[payload]: Arguments<Name>
): Promise<Reply<Answer<Name>>> {
  const question = JSON.stringify([name, payload instanceof Uint8Array ? payload.length : payload]);
  if (unanswered?.question === question) return unanswered.reply as Promise<Reply<Answer<Name>>>;
  const reply = ask(name, payload as Payload<Name>).finally(() => {
    if (unanswered?.reply === reply) unanswered = null;
  });
  unanswered = { question, reply };
  return reply;
}

/** Two of these are meant as two, and leave the screen as it is. */
const REPEATABLE: readonly Command['type'][] = ['buy', 'undoBuy', 'reroll'];

export function send(command: Command): void {
  if (REPEATABLE.includes(command.type)) void ask('command', command);
  else void request('command', command);
}

function receive(push: Push): void {
  switch (push.type) {
    case 'frame':
      receiveFrame(push);
      return;
    case 'snapshot':
      catchUp();
      if (push.changes.wording) adoptWording(push.changes.wording, useGame.getState().locale);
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
  adoptWording(reply.value.wording, reply.value.locale);
  useGame.setState(reply.value);
  watchFullscreenKey((fullscreen) => void request('changeSettings', { fullscreen }));
}
