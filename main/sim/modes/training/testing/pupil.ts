// Plays Training as a pupil who does what the coach says.
import type { Command } from '@shared/commands';
import { cellCentre } from '@shared/content/cracks';
import { hullCentre } from '@shared/content/field';
import { LESSON_TINTS, lessonOfRound } from '@shared/content/lessons';
import { distance, minBy } from '@shared/math';
import type { RunView } from '@shared/view';
import { solvePower } from '../../../ai/solver';

const ANGLE = 45;

function targetOf({ round, battle }: RunView) {
  const tint = { seal: LESSON_TINTS.shell, rupture: LESSON_TINTS.other }[lessonOfRound(round.number)];
  const enemy = battle.tanks[1];
  const roots = Object.values(battle.cracks).filter(({ color, isRoot }) => isRoot && color === tint);
  const cell = minBy(roots, (root) => distance(cellCentre(root), enemy));
  if (!cell) return hullCentre(enemy);
  const { x } = cellCentre(cell);
  return { x, y: battle.terrain.surface[x] };
}

export function obeyCoach(view: RunView): Command {
  const { phase, battle } = view;
  if (phase.kind === 'roll') return { type: 'roll', black: phase.mostBlack };
  if (phase.kind === 'levelUp') return { type: 'levelUp', power: phase.choices[0] };
  if (phase.kind !== 'aim') return { type: 'continue' };
  const { tentacles, canReroll, worstDie } = phase.roll;
  if (lessonOfRound(view.round.number) === 'dice' && tentacles > 0 && canReroll)
    return { type: 'reroll', die: worstDie };
  const tank = battle.tanks[view.player.tank];
  const power = Math.round(solvePower(tank, ANGLE, targetOf(view), battle.wind));
  return { type: 'fire', weapon: 'basic', angle: ANGLE, power };
}
