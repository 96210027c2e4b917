import { BADGES } from '../../cracks/art';
import type { BattleFrame } from '../../frame';
import type { Brush } from '../../paint/brush';
import { pulse } from '../../paint/curves';
import { dashes, fountain, groundAt } from './marks';

/** The crack that has to be sealed: its tip, how far it has left to climb, and where to land a shell. */
export function drawRift(brush: Brush, { battle, look, drift }: BattleFrame): void {
  const { aim } = battle;
  if (aim?.id !== 'seal' || aim.standing !== 'open') return;
  const [color, mouth] = [look.tints[aim.tint], groundAt(battle, aim.tip.x)];
  brush.ring(color, aim.tip, 24 + pulse(drift, 1.2) * 6, 2.5, 1, { sides: 4 });
  dashes(brush, color, aim.tip, mouth, 0, drift, 1);
  fountain(brush, color, { x: mouth.x, y: mouth.y - 8 }, -56, drift);
  brush.stamp(BADGES[aim.tint], color, { x: mouth.x, y: mouth.y - 86 }, 1, 0, 1.4);
}
