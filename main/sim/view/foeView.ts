import { cellCentre } from '@shared/content/cracks';
import { FIELD_HEIGHT } from '@shared/content/field';
import type { AimView, Deed } from '@shared/foeView';
import { minBy } from '@shared/math';
import type { Armour, BattleView, TankView } from '@shared/view';
import { bodyOf } from '../artillery/battlefield';
import { damageOf } from '../artillery/charge';
import { NO_ARMOUR } from '../artillery/shot';
import { allFoesOf, playerOf, type Foe } from '../foes/foe';
import { crackWith, groundAt } from '../foes/ground';
import { chargeOf } from '../foes/gunnery';
import { hullOf } from '../foes/review';
import { ask } from '../model/effect';
import type { Fray } from '../model/foe';
import type { Play } from '../model/play';

/** With every figure as it would come out now. */
function deedView(foe: Foe, deed: Deed, armour: readonly Armour[]): Deed {
  const { rules, battle } = foe.play;
  if (deed.kind === 'heal') {
    // A whole hull is no limit, since the player's shot comes first.
    const { healing = Infinity } = bodyOf(battle, deed.target);
    return { ...deed, amount: Math.min(deed.amount, healing) };
  }
  if (deed.kind !== 'fire' && deed.kind !== 'ram') return deed;
  const { blocked, topBlocked = 0 } = armour[deed.target] ?? NO_ARMOUR;
  const damage =
    deed.kind === 'ram' ? deed.damage : damageOf(rules.weapons[deed.weapon], chargeOf(foe, deed));
  return { ...deed, damage: Math.round(damage * (1 - blocked) * (1 - topBlocked)) };
}

/** What a body of a Descent shows beyond, or in place of, what any tank does. */
export function formView(play: Play, id: number, armour: readonly Armour[]): Partial<TankView> {
  const { form, frame, master = null } = bodyOf(play.battle, id);
  if (!form || !frame) return {};
  const foe = allFoesOf(play).find((each) => each.id === id);
  if (!foe) return { form, frame };
  const { deeds, pose, ward, tint, openness } = foe.mind;
  const firing = deeds.find((deed) => deed.kind === 'fire');
  return {
    form,
    frame,
    dreadDice: foe.row.dice && ask(play, playerOf(play).seat, 'dreadDice', foe.row.dice),
    intent: firing ? { weapon: firing.weapon, ring: firing.ring } : null,
    foe: { deeds: deeds.map((deed) => deedView(foe, deed, armour)), pose, ward, tint, openness, master },
  };
}

function aimView(play: Play, aim: NonNullable<Fray['aim']>): AimView {
  if (aim.id !== 'seal') return { ...aim };
  const { x, cellId, ...rest } = aim;
  const tip = minBy((crackWith(play, cellId) ?? []).map(cellCentre), ({ y }) => y) ?? { x, y: FIELD_HEIGHT };
  return { ...rest, cellId: cellId ?? '', tip, depth: Math.max(0, tip.y - groundAt(play, tip.x).y) };
}

export function frayView(play: Play): Pick<BattleView, 'boss' | 'aim'> {
  const { boss, aim } = play.battle.fray ?? {};
  return {
    ...(boss && { boss: { ...boss, hearts: boss.hearts.slice(), ...hullOf(play.battle, boss.hearts) } }),
    ...(aim && { aim: aimView(play, aim) }),
  };
}
