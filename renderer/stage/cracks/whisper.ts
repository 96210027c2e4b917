import { cellCentre } from '@shared/content/cracks';
import { hullCentre } from '@shared/content/field';
import { distance, lerp, minBy, type Point } from '@shared/math';
import { isPlayersTurn, type BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { ELDRITCH } from '../paint/color';
import { cycle, pulse, ramp } from '../paint/curves';
import { EMBER } from '../paint/stencils';
import { WHISPER_MARK } from './art';
import { nodeOf } from './veins';

const WISPS = 7;

/** The whisper's reach, which fades in as a crack nears it, and an eye on the nearest cell that whispers. */
export function drawWhisper(brush: Brush, { view, battle, drift }: BattleFrame, tank: Point): void {
  if (!battle.tanks[view.player.tank]?.health) return;
  const reach = view.tuning.whisperReach;
  const ear = hullCentre(tank);
  const cells = Object.values(battle.cracks).filter(({ burning }) => !burning);
  const nearest = minBy(cells, (cell) => distance(cellCentre(cell), ear));
  if (!nearest) return;

  const dashes = { sides: 28, dash: 0.5, turn: drift * 0.15 };
  if (!nearest.whispering) {
    const threat = ramp(distance(cellCentre(nearest), ear), reach * 2.2, reach);
    if (isPlayersTurn(view)) brush.ring(ELDRITCH, ear, reach, 1.6, threat * 0.55, dashes);
    return;
  }

  const mouth = nodeOf(nearest);
  brush.ring(ELDRITCH, ear, reach, 2.4, 0.6 + pulse(drift, 1.6) * 0.35, dashes);
  for (let wisp = 0; wisp < WISPS; wisp++) {
    const share = cycle(drift * 0.45 + wisp / WISPS);
    const swell = Math.sin(share * Math.PI);
    const at = {
      x: lerp(mouth.x, ear.x, share) + Math.sin(share * 9 + wisp * 2) * 14 * swell,
      y: lerp(mouth.y, ear.y, share),
    };
    brush.disc(EMBER, ELDRITCH, at, 6, swell * 0.8);
  }
  brush.stamp(WHISPER_MARK, ELDRITCH, mouth, 1, 0, 0.9 + pulse(drift, 1.6) * 0.12);
}
