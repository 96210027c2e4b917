import type { Settings } from '@shared/settings';

const systemPreference = matchMedia('(prefers-reduced-motion: reduce)');

/** Returns the function that stops listening. */
export function onSystemMotionChange(listener: () => void): () => void {
  systemPreference.addEventListener('change', listener);
  return () => {
    systemPreference.removeEventListener('change', listener);
  };
}

export const isMotionReduced = ({ reducedMotion }: Settings): boolean =>
  reducedMotion === 'system' ? systemPreference.matches : reducedMotion === 'on';
