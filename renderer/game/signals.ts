// Things that happen and are gone, as against state, which is in the stores.
import type { GameEvent } from '@shared/events';
import type { Notice } from '@shared/ipc';
import type { RunView } from '@shared/view';
import { createSignal } from './signal';

/** Each event of the rules, after the store has the new view. `before` still has what the event removed. */
export const gameEvents = createSignal<{ event: GameEvent; view: RunView; before: RunView }>();

/** The view was replaced whole: drop whatever was being animated. */
export const sceneCuts = createSignal<RunView | null>();

export const notices = createSignal<Notice>();

/** Why the main process refused a request, in the player's words. */
export const refusals = createSignal<string>();

/** Moments of the interface itself, for the stage and the sound to answer. */
export const cues = createSignal<
  'focus' | 'press' | 'back' | 'aim' | 'select' | 'emote' | 'highScore' | 'countdown' | 'haunt' | 'talk'
>();
