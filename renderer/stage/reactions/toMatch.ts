import { tankOfSeat } from '@renderer/game/match';
import { FIELD_WIDTH, hullCentre } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import { t } from '@shared/messages';
import { implosion, pillar } from '../effects/shapes';
import { DANGER, WHITE } from '../paint/color';
import { above, type Moment } from './moment';

const POINTS_COLOR = '#7dff8f';
const HEADLINE = { x: FIELD_WIDTH / 2, y: 300 };

export function reactToMatch(event: GameEvent, { view, battle, before, effects, label }: Moment): void {
  if (event.type === 'suddenDeath') {
    label({ at: HEADLINE, color: DANGER, caption: t('hud.match.suddenDeath.name'), grand: true });
    for (const tank of before.tanks) if (tank.health > 0) pillar(effects, tank, tank.y, 22, DANGER);
  }
  const tank = 'seat' in event ? battle.tanks[tankOfSeat(view, event.seat)] : undefined;
  if (!tank) return;
  if (event.type === 'shotHeld') implosion(effects, hullCentre(tank), 90, WHITE, { sides: 4 });
  if (event.type === 'turnTimedOut')
    label({ at: above(tank), color: DANGER, caption: t('hud.match.timeUp') });
  if (event.type === 'scored' && event.reason !== 'round')
    label({
      at: above(tank),
      color: event.amount < 0 ? DANGER : POINTS_COLOR,
      amount: event.amount,
      caption: t('hud.match.points'),
      tally: `points ${event.seat} ${Math.sign(event.amount)}`,
    });
}
