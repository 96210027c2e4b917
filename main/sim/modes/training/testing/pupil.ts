// Plays Training as a pupil who does what the coach says.
import type { Command } from '@shared/commands';
import { cellCentre } from '@shared/content/cracks';
import { hullCentre } from '@shared/content/field';
import { LESSON_TINTS, lessonOfRound, SHOPPING_LISTS } from '@shared/content/lessons';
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

function takeTurn(view: RunView): Command {
  const { phase, battle, player } = view;
  const lesson = lessonOfRound(view.round.number);
  const { tentacles, canReroll, worstDie } = phase.roll;
  if (lesson === 'dice' && tentacles > 0 && canReroll) return { type: 'reroll', die: worstDie };
  const isWhisperedTo = Object.values(battle.cracks).some(({ whispering }) => whispering);
  if (['drive', 'exam'].includes(lesson) && isWhisperedTo && !player.drive.right)
    return { type: 'drive', direction: 1 };
  if (lesson !== 'shop' && player.items.some(({ item, refusal }) => item === 'shield' && !refusal))
    return { type: 'useItem', item: 'shield' };
  const tank = battle.tanks[player.tank];
  const power = Math.round(solvePower(tank, ANGLE, targetOf(view), battle.wind));
  return { type: 'fire', weapon: player.weapons.at(-1).weapon, angle: ANGLE, power };
}

export function obeyCoach(view: RunView): Command {
  const { phase } = view;
  switch (phase.kind) {
    case 'shop': {
      const list = SHOPPING_LISTS[lessonOfRound(view.round.number)];
      const wanted = phase.offers.find(({ ware, bought, refusal }) => bought < list[ware] && !refusal);
      return wanted ? { type: 'buy', ware: wanted.ware } : { type: 'startRound' };
    }
    case 'roll':
      return { type: 'roll', black: phase.mostBlack };
    case 'aim':
      return takeTurn(view);
    case 'enemyRoll':
      return { type: 'reroll', die: phase.roll.worstDie };
    case 'levelUp':
      return { type: 'levelUp', power: phase.choices[0] };
    default:
      return { type: 'continue' };
  }
}
