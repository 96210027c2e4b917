import { isMotionReduced } from '@renderer/game/motion';
import { TINT_COLORS } from '@renderer/theme/tints';
import type { Snapshot } from '@shared/ipc';
import type { Look } from './frame';

export const lookOf = ({ settings, profile, session }: Snapshot): Look => ({
  tints: TINT_COLORS[settings.palette],
  palette: settings.palette,
  loadout: profile.progress.loadout,
  calm: isMotionReduced(settings),
  flashes: settings.flashes,
  shake: settings.shake,
  rich: settings.effectsQuality === 'high',
  speed: session?.replay?.speed ?? settings.gameSpeed,
  isReplay: Boolean(session?.replay),
});
