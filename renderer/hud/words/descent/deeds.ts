// What an enemy will do next, in words that are both shown and spoken.
import { namingOf, sideOf } from '@renderer/game/sides';
import { WEAPONS } from '@shared/content/weapons';
import type { Deed } from '@shared/foeView';
import { listOf, t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { damageText } from '@shared/words/wares';

function targetOf(deed: Deed, doer: number, view: RunView): { whom: string; name: string } {
  if (!('target' in deed)) return { whom: '', name: '' };
  const whom = deed.target === doer ? 'itself' : sideOf(view, deed.target);
  return { whom, name: t('hud.tank.name', namingOf(view, deed.target)) };
}

export function describeDeed(deed: Deed, doer: number, view: RunView): string {
  const target = targetOf(deed, doer, view);
  switch (deed.kind) {
    case 'fire':
      // Its harm is the fall, which has no figure.
      if (WEAPONS[deed.weapon].payload.kind === 'shaft') return t('hud.descent.deeds.shaft', target);
      return t(`hud.descent.deeds.${deed.ring ? 'ring' : 'fire'}`, { ...target, damage: damageText(deed) });
    case 'move': {
      const way = deed.to.x < (view.battle?.tanks[doer]?.x ?? 0) ? 'left' : 'right';
      return t('hud.descent.deeds.move', { way });
    }
    case 'ram':
      return t(`hud.descent.deeds.${deed.damage > 0 ? 'ram' : 'approach'}`, {
        ...target,
        damage: deed.damage,
      });
    case 'plant':
      return t('hud.descent.deeds.plant', { tint: t(`tints.${deed.tint}`) });
    case 'guard':
    case 'spot':
      return t(`hud.descent.deeds.${deed.kind}`, target);
    case 'madden':
    case 'heal':
      return t(`hud.descent.deeds.${deed.kind}`, { ...target, amount: deed.amount });
    case 'tunnel':
      return t('hud.descent.deeds.tunnel', { tint: t(`tints.${deed.tint}`), turns: deed.turns + 1 });
    case 'hatch':
      return t('hud.descent.deeds.hatch', { name: t(`foes.${deed.form}.name`) });
    case 'breathe':
      return t(`hud.descent.deeds.${deed.rise > 0 ? 'swell' : 'sink'}`);
    case 'wait':
      return t(`hud.descent.deeds.${deed.why}`);
    default:
      return t(`hud.descent.deeds.${deed.kind}`);
  }
}

/** All that it will do, with the names of the weapons that the HUD shows as pictures. */
export function describePlan(tank: number, view: RunView): string | null {
  const deeds = (view.battle?.tanks[tank]?.foe?.deeds ?? []).map((deed) => {
    const text = describeDeed(deed, tank, view);
    if (deed.kind !== 'fire') return text;
    return t('hud.descent.deeds.with', { deed: text, weapon: t(`weapons.${deed.weapon}.name`) });
  });
  return deeds.length > 0 ? t('hud.descent.deeds.next', { deeds: listOf(deeds, 'unit') }) : null;
}
