import { isMotionReduced } from '@renderer/game/motion';
import { useGame } from '@renderer/game/store';
import { TINTS } from '@shared/content/cracks';
import { TINT_COLORS } from './tints';

function applyAppearance(): void {
  const { settings } = useGame.getState();
  const { dataset, style } = document.documentElement;
  dataset.textSize = settings.textSize;
  dataset.motion = isMotionReduced(settings) ? 'reduced' : 'full';
  dataset.flashes = settings.flashes ? 'on' : 'off';
  for (const tint of TINTS) style.setProperty(`--tint-${tint}`, TINT_COLORS[settings.palette][tint]);
}

/** Mirrors the settings that style sheets depend on onto the root element. */
export function followAppearance(): void {
  applyAppearance();
  useGame.subscribe((now, before) => {
    if (now.settings !== before.settings) applyAppearance();
  });
  matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', applyAppearance);
}
