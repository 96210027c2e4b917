import { ACTIONS, type Action } from '@shared/content/controls';
import { t } from '@shared/messages';
import type { Settings } from '@shared/settings';

type Keys = Settings['keys'];

const RESERVED = [
  [/^Shift/, 'shift'],
  [/^(Tab|Enter|NumpadEnter)$/, 'menus'],
  [/^F11$/, 'fullscreen'],
  [/^Escape$/, 'escape'],
  [/^(Control|Alt|Meta|$)/, 'system'],
] as const;

const boundTo = (keys: Keys, code: string): Action | undefined =>
  ACTIONS.find((action) => keys[action] === code);

/** A key of the number pad with no job of its own stands in for what it types: a digit, or without NumLock an arrow. */
export function actionForKey(
  keys: Keys,
  { code, key }: Pick<KeyboardEvent, 'code' | 'key'>,
): Action | undefined {
  const twin = /^\d$/.test(key) ? `Digit${key}` : key;
  return boundTo(keys, code) ?? (/^Numpad\d$/.test(code) ? boundTo(keys, twin) : undefined);
}

export type Rebinding = { ok: true; keys: Keys; swapped: Action | null } | { ok: false; reason: string };

/** An action that already had the key takes the freed one, so that none is left without a key or shares one. */
export function rebind(keys: Keys, action: Action, code: string): Rebinding {
  const reserved = RESERVED.find(([pattern]) => pattern.test(code));
  const isPauseOnEscape = action === 'pause' && code === 'Escape';
  if (reserved && !isPauseOnEscape) return { ok: false, reason: t(`input.reserved.${reserved[1]}`) };
  const holder = boundTo(keys, code);
  if (!holder || holder === action) return { ok: true, keys: { ...keys, [action]: code }, swapped: null };
  if (keys[action] === 'Escape') return { ok: false, reason: t('input.reserved.inUse') };
  return { ok: true, keys: { ...keys, [action]: code, [holder]: keys[action] }, swapped: holder };
}

/**
 * Takes the next key press away from everything else.
 * Null if it is the gamepad's, if the player clicks instead, or if `signal` aborts.
 */
export function captureKey(signal: AbortSignal): Promise<string | null> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (code: string | null): void => {
      listening.abort();
      resolve(code);
    };
    const onKey = (event: KeyboardEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) finish(event.isTrusted ? event.code : null);
    };
    const cancel = (): void => {
      finish(null);
    };
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('pointerdown', cancel, options);
    signal.addEventListener('abort', cancel, options);
  });
}
