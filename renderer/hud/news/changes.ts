// Events as lines of the feed under each side's plates.
import { hasHealth, tankOfSeat } from '@renderer/game/match';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { POWER_IDS } from '@shared/content/powers';
import type { EventOf, GameEvent } from '@shared/events';
import type { MessageId } from '@shared/messages';
import type { RunView } from '@shared/view';
import { isAmong } from '@shared/words/names';
import { nameOf } from './notes';

/** Why a figure changed. */
export interface Change {
  tank: number;
  figure: 'health' | 'shield' | 'madness' | 'points';
  amount: number;
  why: MessageId;
}

function remedy(source: EventOf<'healed'>['source']): MessageId {
  if (source === 'foe') return 'foeMending';
  if (isAmong(RELIC_IDS, source)) return `relics.${source}.name`;
  return isAmong(POWER_IDS, source) ? `powers.${source}.name` : nameOf(source);
}

const change = (tank: number, figure: Change['figure'], amount: number, why: MessageId): Change[] =>
  amount === 0 ? [] : [{ tank, figure, amount, why }];

export function changesIn(event: GameEvent, view: RunView): Change[] {
  const { player, match } = view;
  switch (event.type) {
    case 'damaged':
      if (!hasHealth(view)) return [];
      return [
        ...change(event.tank, 'shield', -event.absorbed, `hud.feed.damage.${event.cause}`),
        ...change(event.tank, 'health', -event.amount, `hud.feed.damage.${event.cause}`),
      ];
    case 'healed':
      return change(event.tank, 'health', event.amount, remedy(event.source));
    case 'shielded':
      return change(event.tank, 'shield', event.amount, 'hud.feed.raised');
    case 'madnessChanged': {
      if (!match && event.seat !== player.seat) return [];
      const why =
        match && event.cause === 'roll' ? 'hud.feed.tentacles' : (`hud.feed.causes.${event.cause}` as const);
      return change(tankOfSeat(view, event.seat), 'madness', event.to - event.from, why);
    }
    case 'scored':
      return change(tankOfSeat(view, event.seat), 'points', event.amount, `hud.feed.reasons.${event.reason}`);
    default:
      return [];
  }
}
