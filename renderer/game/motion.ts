import type { Settings } from '@shared/settings';

const systemPreference = matchMedia('(prefers-reduced-motion: reduce)');

export const isMotionReduced = ({ reducedMotion }: Settings): boolean =>
  reducedMotion === 'system' ? systemPreference.matches : reducedMotion === 'on';
