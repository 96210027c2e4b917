import { STAGES } from '@shared/content/descent/forms';
import { actId } from '@shared/content/descent/route';
import { TRACK } from '@shared/content/madness';
import type { DescentView } from '@shared/descentView';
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

/** Each stage of a boss drives the music as this much pressure would. */
const PRESSURE_OF_A_STAGE = 0.35;

function descentMood({ act, fight }: DescentView, { battle }: RunView, madness: number): Mood {
  if (!fight || !battle) return { theme: `${actId(act)}Road`, pressure: 0, madness: madness / 2 };
  const { boss, pressure } = battle;
  if (!boss) return { theme: actId(act), pressure, madness };
  const stage = STAGES[boss.id].findIndex((id) => id === boss.stage);
  return { theme: boss.id, pressure: Math.max(pressure, stage * PRESSURE_OF_A_STAGE), madness };
}

export function moodOf(view: RunView | null): Mood {
  if (!view) return { theme: 'title', pressure: 0, madness: 0 };
  const { phase, player, round, battle } = view;
  const madness = clamp((player.madness - TRACK.firstSlot) / (TRACK.lastSlot - TRACK.firstSlot), 0, 1);

  if (view.descent && phase.kind !== 'gameOver') return descentMood(view.descent, view, madness);
  switch (phase.kind) {
    case 'shop':
    case 'roundComplete':
      return { theme: 'shop', pressure: 0, madness: madness / 2 };
    case 'gameOver': {
      const { cause, descent } = phase.result;
      if (descent?.ending) return { theme: descent.ending, pressure: 0, madness: 0 };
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
