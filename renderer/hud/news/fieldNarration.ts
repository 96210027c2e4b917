// What a screen reader hears of objects, conditions, weather and leaps.
import { namingOf } from '@renderer/game/sides';
import type { GameEvent } from '@shared/events';
import { say, t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { nameOf } from './notes';
import { describeFoes, sentences } from '../words/outlook';

export function speakOfField(event: GameEvent, view: RunView): string | null {
  const name = 'tank' in event ? t('hud.tank.name', namingOf(view, event.tank)) : '';
  switch (event.type) {
    case 'teleported':
      return event.tank === view.player.tank ? describeFoes(view) : null;
    case 'conditionChanged': {
      const condition = t(`conditions.${event.condition}.name`);
      return event.on
        ? sentences(
            t('narration.conditionOn', { name, condition }),
            t(`conditions.${event.condition}.description`),
          )
        : t('narration.conditionOff', { name, condition });
    }
    case 'shellStopped':
      return t(`narration.${event.by}`);
    case 'knocked':
      return t('narration.knocked', { name, way: event.direction < 0 ? 'left' : 'right' });
    case 'crateClaimed':
      return t('narration.crate', { name, ware: say({ id: nameOf(event.ware) }) });
    case 'objectPlaced':
      return t('narration.placed', { object: t(`objects.${event.object.kind}.name`) });
    case 'portalPassed':
      return t('narration.portal');
    case 'shellTinted':
      return t('narration.shellTinted', { tint: t(`tints.${event.tint}`) });
    case 'dyed':
      return t('narration.dyed', { tint: t(`tints.${event.color}`), cells: event.cellIds.length });
    case 'groundMoved':
      return t('narration.groundMoved');
    case 'weatherStruck':
      return t(`narration.weather.${event.weather}`);
    default:
      return null;
  }
}
