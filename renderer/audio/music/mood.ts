import { TRACK } from '@shared/content/madness';
import { clamp } from '@shared/math';
import type { RunView } from '@shared/view';
import type { ThemeId } from './themes';

/** What the music answers to. Both figures run from 0 to 1. */
export interface Mood {
  theme: ThemeId;
  pressure: number;
  madness: number;
}

const COMBAT_THEMES = ['redSun', 'ranging', 'faultLine'] as const;

export function moodOf(view: RunView | null): Mood {
  if (!view) return { theme: 'title', pressure: 0, madness: 0 };
  const { phase, player, round, battle } = view;
  const madness = clamp((player.madness - TRACK.firstSlot) / (TRACK.lastSlot - TRACK.firstSlot), 0, 1);

  switch (phase.kind) {
    case 'shop':
    case 'roundComplete':
      return { theme: 'shop', pressure: 0, madness: madness / 2 };
    case 'gameOver': {
      const { cause } = phase.result;
      const theme = cause === 'graduated' || view.match ? 'title' : 'gameOver';
      return { theme, pressure: 0, madness: cause === 'madness' ? 0.7 : 0 };
    }
    default:
      return {
        theme: COMBAT_THEMES[round.number % COMBAT_THEMES.length] ?? 'ranging',
        pressure: battle?.pressure ?? 0,
        madness,
      };
  }
}
