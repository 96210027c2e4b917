import { notices } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { expect, it } from 'vitest';
import { collectToasts, shownOf, useToasts } from './toastQueue';

it('shows one achievement at a time, and keeps no refusal waiting behind the others', () => {
  const toasts = ['achievement', 'achievement', 'achievement', 'refusal'].map((tone, id) => ({ id, tone }));
  expect(shownOf(toasts).map(({ id }) => id)).toEqual([0, 3]);
});

it('drops waiting achievements, but no warning, once game over is left', () => {
  const tones = () => useToasts.getState().toasts.map(({ tone }) => tone);
  collectToasts();
  notices.emit({ tone: 'achievement', text: 'Earned' });
  notices.emit({ tone: 'warning', text: 'The disk is full' });

  useGame.setState({ view: { phase: { kind: 'gameOver' } } });
  expect(tones()).toEqual(['achievement', 'warning']);
  useGame.setState({ view: null });
  expect(tones()).toEqual(['warning']);
});
