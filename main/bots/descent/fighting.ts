// A bot's turn in a fight of the Descent.
import type { Command } from '@shared/commands';
import { cellCentre, TINTS, type Tint } from '@shared/content/cracks';
import type { ItemId } from '@shared/content/items';
import { distance, maxBy, sum } from '@shared/math';
import type { PhaseViewOf, WeaponSlot } from '@shared/view';
import { fitted } from '../../sim/artillery/mods';
import { itemWorth, needNow } from '../doctrines/itemWorth';
import { aimAlong, armourToPlanBy, clearElevation, foresee } from '../player/aiming';
import { ERRORS, SHORT } from '../player/gunnery';
import { erring, type Hand } from '../player/hand';
import { outlookOf } from '../player/outlook';
import { chooseTactic } from '../player/tactics';
import { BESIDE, HULL, marksOf, nuisancesOf, outcomeWorth, type Fighter, type Mark } from './marks';
import { slotCost, type Wayfarer } from './stakes';

/** The low ones pass under a roof. */
const ELEVATIONS = [50, 40, 58, 30, 66, 20, 74];
/** A shot of the rack is free, but may be wanted on a later turn. */
const SHOT_COST = 1;
/** An item is kept for an occasion that is worth this much, in a fight that is not a boss's. */
const ITEM_OCCASION = 18;

/** Its tables have the rack's weapons as their mods make them, so that all of Survival's reckoning holds. */
function fighterOf(wayfarer: Wayfarer): Fighter {
  const outlook = outlookOf(wayfarer.persona, wayfarer.view);
  const weapons = { ...outlook.rules.weapons };
  for (const { weapon, mods } of wayfarer.view.player.weapons)
    weapons[weapon] = fitted(weapons[weapon], mods);
  outlook.field.bodies.forEach(
    (body, id) => (body.master = outlook.battle.tanks[id]?.foe?.master ?? undefined),
  );
  return { ...wayfarer, ...outlook, rules: { ...outlook.rules, weapons } };
}

function chooseItem(fighter: Fighter, phase: PhaseViewOf<'aim'>, hand: Hand): ItemId | undefined {
  const { rules, view, descent, me } = fighter;
  const usable = view.player.items.filter(({ refusal }) => !refusal);
  if (usable.length === 0) return undefined;
  const need = {
    ...needNow(fighter, phase, hand.shotsAtEnemy(fighter)),
    slot: HULL * slotCost(view, descent),
  };
  const isBoss = descent.fight?.kind === 'boss';
  return usable.find(({ item }) => {
    const row = rules.items[item];
    if (row.does === 'repair') return me.maxHealth - me.health >= (descent.fight?.healing ?? 0);
    if (row.does === 'shield') return me.shield === 0 && (isBoss || me.health < row.amount);
    return itemWorth(fighter, need, row) > (isBoss ? 1 : ITEM_OCCASION);
  })?.item;
}

function tintsFor({ battle, field, persona }: Fighter, mark: Mark, isFree: boolean): readonly Tint[] {
  const queued = battle.tints.slice(0, 1);
  if (!isFree || persona.crackSense === 'none') return queued;
  if (mark.tint) return [mark.tint];
  const near = field.crackCells
    .filter((cell) => Math.abs(cellCentre(cell).x - mark.at.x) < BESIDE)
    .map(({ color }) => color);
  // One that seals nothing there, and so ruptures all of it.
  return [TINTS.find((tint) => !near.includes(tint)) ?? TINTS[0]];
}

function chooseShot(fighter: Fighter, phase: PhaseViewOf<'aim'>, hand: Hand): Command {
  const { rules, view, descent, battle } = fighter;
  const { weapons, charge } = view.player;
  const isFatal = weapons[0]?.forecast?.fatal;
  const ready = weapons.filter(({ refusal, forecast }) => !refusal && (isFatal === true || !forecast?.fatal));
  const isFree = ({ choosesTint }: WeaponSlot): boolean => phase.canChooseTint || choosesTint;
  const nuisances = nuisancesOf(fighter);
  const armour = armourToPlanBy(battle);
  const plans = [];
  let best = -Infinity;
  for (const mark of marksOf(fighter, nuisances, ready.some(isFree) ? TINTS : battle.tints.slice(0, 1))) {
    const facing = { ...fighter, foe: mark.foe ?? fighter.foe };
    const elevation = clearElevation(facing, mark.at, ELEVATIONS);
    for (const slot of ready) {
      const { weapon, ammo, figures } = slot;
      const trueAim = aimAlong(facing, elevation, mark.at, weapon);
      const error = hand.powerError(facing, weapon, mark.foe !== null);
      const cost = (ammo === null ? 0 : SHOT_COST) + figures.curse * HULL * slotCost(view, descent);
      const { ground, legs, payload } = rules.weapons[weapon];
      const leads = ground.kind !== 'burst' || legs.length > 0 || payload.kind === 'hop';
      for (const tint of tintsFor(fighter, mark, isFree(slot))) {
        const aimAt = (deviations: number) => erring(facing, weapon, trueAim, deviations, error);
        const worthAt = (deviations: number): number =>
          outcomeWorth(
            fighter,
            nuisances,
            foresee(facing, weapon, aimAt(deviations), { ...charge, tint }, armour),
          ) - cost;
        const onTarget = worthAt(0);
        if (onTarget <= best && !leads) continue;
        const worths = ERRORS.map((deviations) => (deviations === 0 ? onTarget : worthAt(deviations)));
        const options = [{ aim: trueAim, worths }];
        if (leads) options.push({ aim: aimAt(SHORT), worths: [worthAt(2 * SHORT), ...worths.slice(0, -1)] });
        for (const { aim, worths } of options) {
          const worth = sum(worths) / worths.length;
          best = Math.max(best, worth);
          plans.push({ facing, mark, weapon, tint, aim, worth });
        }
      }
    }
  }
  const plan = maxBy(plans, ({ worth }) => worth);
  if (!plan) throw new Error('A Basic Shot at an enemy is always a plan.');
  const { facing, mark, weapon, tint, aim } = plan;
  return {
    type: 'fire',
    weapon,
    ...hand.shoot(facing, weapon, aim, mark.foe !== null),
    ...(tint !== battle.tints[0] && { tint }),
  };
}

export function takeTurn(wayfarer: Wayfarer, phase: PhaseViewOf<'aim'>, hand: Hand): Command {
  const fighter = fighterOf(wayfarer);
  const { persona, battle, me, foe } = fighter;
  const ringer = battle.tanks.find(
    ({ intent }) => intent?.ring && distance(intent.ring, me) < intent.ring.radius + 30,
  );
  // A ring on the ground is plain to all but a beginner.
  const wary = { ...persona, isTactical: persona.isTactical || (!!ringer && persona.dice !== 'whim') };
  const tactic = chooseTactic({ ...fighter, persona: wary, foe: ringer ?? foe }, phase, {
    chooseItem: () => chooseItem(fighter, phase, hand),
  });
  return tactic ?? chooseShot(fighter, phase, hand);
}
