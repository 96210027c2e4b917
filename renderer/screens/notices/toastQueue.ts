import { notices, refusals } from '@renderer/game/signals';
import type { Notice } from '@shared/ipc';
import { create } from 'zustand';

export interface Toast {
  id: number;
  tone: Notice['tone'] | 'refusal';
  title?: string;
  text: string;
}

export const useToasts = create<{ toasts: Toast[] }>()(() => ({ toasts: [] }));

let nextId = 0;

/** A message that is said again replaces itself, so a held key cannot fill the screen. */
function enqueue(message: Omit<Toast, 'id'>): void {
  const isSame = ({ title, text }: Toast) => title === message.title && text === message.text;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((toast) => !isSame(toast)), { ...message, id: nextId++ }],
  }));
}

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Called before connecting, since the first notices arrive before anything is drawn. */
export function collectToasts(): void {
  notices.listen(enqueue);
  refusals.listen((text) => enqueue({ tone: 'refusal', text }));
}
