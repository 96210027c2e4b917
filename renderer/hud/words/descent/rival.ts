// What a rival holds, and what moves it to speak.
import { SWIRLS } from '@shared/content/madness';
import type { GameEvent } from '@shared/events';
import { listOf, t } from '@shared/messages';
import type { RivalView } from '@shared/rivalView';
import type { RunView } from '@shared/view';
import { damageText } from '@shared/words/wares';

export type Remark = 'greeting' | 'hit' | 'hurt' | 'mad' | 'wins' | 'loses';

const RAVING = SWIRLS.at(-3)?.slot ?? 0;

export const describeRivalShot = ({ figures, growsInFlight }: RivalView): string =>
  t(growsInFlight ? 'hud.descent.rival.growingShot' : 'hud.descent.rival.shot', {
    damage: damageText(figures),
  });

export const describeRivalDice = ({ dice, force, tentacles }: RivalView): string =>
  t('hud.descent.rival.dice', {
    faces: listOf(
      dice.map(({ face }) => t(`narration.faces.${face}`)),
      'unit',
    ),
    more: force - 1,
    tentacles,
  });

export function remarkOn(
  event: GameEvent,
  rival: Pick<RivalView, 'seat' | 'tank'>,
  view: RunView,
): Remark | null {
  const isOver = [rival.tank, view.player.tank].some((tank) => !view.battle?.tanks[tank]?.health);
  if (event.type === 'tankDestroyed' && event.tank === rival.tank) return 'loses';
  if (event.type === 'tankDestroyed' && event.tank === view.player.tank) return 'wins';
  if (isOver) return null;
  if (event.type === 'madnessChanged' && event.seat === rival.seat && event.to >= RAVING) return 'mad';
  if (event.type !== 'shotResolved' || event.report.damage === 0) return null;
  return event.report.seat === rival.seat ? 'hit' : 'hurt';
}
