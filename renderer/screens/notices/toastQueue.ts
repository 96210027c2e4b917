import { notices, refusals } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import type { Notice } from '@shared/ipc';
import { create } from 'zustand';

export interface Toast extends Pick<Notice, 'achievement'> {
  id: number;
  tone: Notice['tone'] | 'refusal';
  title?: string;
  text: string;
}

export const useToasts = create<{ toasts: Toast[] }>()(() => ({ toasts: [] }));

const MOST_SHOWN = 3;

let nextId = 0;

/** A message that is said again replaces itself, so a held key cannot fill the screen. */
function enqueue(message: Omit<Toast, 'id'>): void {
  const isSame = ({ title, text }: Toast) => title === message.title && text === message.text;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((toast) => !isSame(toast)), { ...message, id: nextId++ }],
  }));
}

/** The rest wait their turn. Achievements come in bursts, and take it one at a time so as to cover little. */
export function shownOf(toasts: Toast[]): Toast[] {
  const achievement = toasts.find(({ tone }) => tone === 'achievement');
  return toasts.filter((toast) => toast.tone !== 'achievement' || toast === achievement).slice(0, MOST_SHOWN);
}

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Called before connecting, since the first notices arrive before anything is drawn. */
export function collectToasts(): void {
  notices.listen(enqueue);
  refusals.listen((text) => enqueue({ tone: 'refusal', text }));
  // Game over has listed the run's achievements, so the rest need not follow the player into the menus.
  useGame.subscribe(({ view }, before) => {
    if (before.view?.phase.kind === 'gameOver' && view?.phase.kind !== 'gameOver')
      useToasts.setState(({ toasts }) => ({ toasts: toasts.filter(({ tone }) => tone !== 'achievement') }));
  });
}
