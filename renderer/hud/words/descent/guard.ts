// What stands between a shell and an enemy's hull.
import { namingOf } from '@renderer/game/sides';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { sentences } from '../outlook';

export function describeGuard(tank: number, view: RunView): string {
  const { armour, foe } = view.battle?.tanks[tank] ?? {};
  if (!armour) return '';
  const taken = (from: 'all' | 'above' | 'ruptures', blocked = 0) =>
    blocked !== 0 &&
    t(`hud.descent.guard.${from}`, { share: Math.abs(blocked), way: blocked > 0 ? 'less' : 'more' });
  const { ward, pose = 'plain' } = foe ?? {};
  return sentences(
    pose !== 'plain' && t('narration.warning.spoken', { warning: t(`hud.descent.poses.${pose}`) }),
    ward && 'by' in ward && t('hud.descent.guard.byAlly', namingOf(view, ward.by)),
    ward && 'tint' in ward && t('hud.descent.guard.byCrack', { tint: t(`tints.${ward.tint}`) }),
    taken('all', armour.blocked),
    taken('above', armour.topBlocked),
    taken('ruptures', armour.ruptureBlocked),
  );
}
