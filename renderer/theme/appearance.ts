import { isMotionReduced, onSystemMotionChange } from '@renderer/game/motion';
import { useGame } from '@renderer/game/store';
import { TINTS } from '@shared/content/cracks';
import { SEAT_COLORS, SEAT_HUES } from './seats';
import { TINT_COLORS } from './tints';

function applyAppearance(): void {
  const { settings, session, wording } = useGame.getState();
  const { dataset, style } = document.documentElement;
  document.documentElement.lang = wording.language;
  dataset.textSize = settings.textSize;
  dataset.motion = isMotionReduced(settings) ? 'reduced' : 'full';
  dataset.flashes = settings.flashes ? 'on' : 'off';
  dataset.replay = String(Boolean(session?.replay));
  for (const tint of TINTS) style.setProperty(`--tint-${tint}`, TINT_COLORS[settings.palette][tint]);
  for (const hue of SEAT_HUES) style.setProperty(`--seat-${hue}`, SEAT_COLORS[settings.palette][hue]);
}

/** Mirrors the state that style sheets depend on onto the root element. */
export function followAppearance(): void {
  applyAppearance();
  useGame.subscribe((now, before) => {
    if (now.settings !== before.settings || now.session !== before.session) applyAppearance();
  });
  onSystemMotionChange(applyAppearance);
}
