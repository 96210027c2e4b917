// Lines of the feed for what changes no figure.
import { tankOfSeat } from '@renderer/game/match';
import { formatMoney } from '@renderer/ui/format';
import type { WareId } from '@shared/commands';
import { ITEM_IDS, type ItemId } from '@shared/content/items';
import type { GameEvent } from '@shared/events';
import type { MessageId } from '@shared/messages';
import type { RunView } from '@shared/view';
import { isAmong } from '@shared/words/names';

export interface Note {
  tank: number;
  title: MessageId;
  text: MessageId;
  values?: Record<string, string>;
}

/** The others show in a figure or a badge. */
const NOTED_ITEMS = [
  'fuel',
  'teleport',
  'tint-switch',
  'jump-jets',
  'swap',
  'decoy',
  'wind-fan',
  'rangefinder',
  'loaded-die',
] as const;

export const nameOf = (ware: WareId): MessageId =>
  isAmong(ITEM_IDS, ware) ? `items.${ware}.name` : `weapons.${ware}.name`;

export const resultOf = (item: ItemId): MessageId | null =>
  isAmong(NOTED_ITEMS, item) ? `hud.feed.items.${item}` : null;

export function notesIn(event: GameEvent, view: RunView): Note[] {
  const { player, match } = view;
  switch (event.type) {
    case 'itemUsed': {
      const text = resultOf(event.item);
      return text && event.seat === player.seat
        ? [{ tank: player.tank, title: nameOf(event.item), text }]
        : [];
    }
    // A computer's level-up has no screen.
    case 'powerGained':
      return match
        ? [
            {
              tank: tankOfSeat(view, event.seat),
              title: `powers.${event.power}.name`,
              text: 'hud.power.level',
            },
          ]
        : [];
    case 'crateClaimed':
      return [{ tank: event.tank, title: nameOf(event.ware), text: 'objects.crate.name' }];
    case 'featDone': {
      const values = { money: formatMoney(event.pay) };
      return [{ tank: player.tank, title: `feats.${event.feat}`, text: 'hud.descent.feed.feat', values }];
    }
    case 'deedFoiled': {
      const form = view.battle?.tanks[event.tank]?.form;
      return form ? [{ tank: player.tank, title: 'hud.descent.feed.foiled', text: `foes.${form}.name` }] : [];
    }
    case 'shellStopped':
      return [{ tank: event.tank, title: `conditions.${event.by}.name`, text: `hud.feed.${event.by}` }];
    default:
      return [];
  }
}
