// Choosing a shot: weapon, target and tint.
import type { Aim } from '@shared/ballistics';
import { cellCentre, TINTS, type Tint } from '@shared/content/cracks';
import { hullCentre } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { distance, maxBy, minBy, sum, type Point } from '@shared/math';
import type { PhaseViewOf, WeaponSlot } from '@shared/view';
import { findCracks } from '../../sim/cracks/graph';
import { surfaceAt } from '../../sim/terrain/terrain';
import { aimAlong, armourToPlanBy, findElevation, foresee } from './aiming';
import type { Doctrine } from './doctrine';
import { erring, type Hand, type Plan } from './hand';
import { isStalling, isWhisperDue, whispersTo, type Outlook } from './outlook';
import type { Thought } from './thought';
import { madnessCost, outcomeWorth } from './worth';

interface Target {
  at: Point;
  /** The colour of the crack that it means to seal; null for a shot at the enemy. */
  seals: Tint | null;
}

/** In standard deviations. It is also how far short a shot is aimed when it leads its target. */
export const SHORT = -1.2;
/** Three equally likely errors with a normal spread. */
export const ERRORS = [SHORT, 0, -SHORT];
const BESIDE_ENEMY = 130;
const MOST_SEAL_TARGETS = 3;

const sealsAny = ({ figures }: WeaponSlot): boolean => figures.seals === 'any';

function targetsOf(outlook: Outlook, tints: readonly Tint[]): Target[] {
  const { persona, battle, field, me, foe } = outlook;
  const above = (x: number): Point => ({ x, y: surfaceAt(field.terrain, x) });
  const targets: Target[] = [{ at: hullCentre(foe), seals: null }];
  if (isStalling(outlook)) targets.push({ at: above(foe.x - 45), seals: null });
  const seesAll = persona.crackSense === 'all';

  const beside = minBy(field.crackCells.map(cellCentre), (cell) => distance(cell, hullCentre(foe)));
  if (seesAll && beside && distance(beside, foe) < BESIDE_ENEMY)
    targets.push({ at: above(beside.x), seals: null });

  const hasSealant = outlook.view.player.weapons.some(sealsAny);
  const seals = findCracks(field.crackCells, (cell) => hasSealant || tints.includes(cell.color)).flatMap(
    (crack) => {
      const whispers = isWhisperDue(outlook) && crack.some((cell) => whispersTo(outlook, cell, me));
      const heals =
        seesAll && battle.sealRewardsLeft > 0 && crack.length >= outlook.view.tuning.seal.rewardCells;
      const [first] = crack;
      if (!first || !(whispers || heals)) return [];
      const at = above(sum(crack.map((cell) => cellCentre(cell).x)) / crack.length);
      return [{ at, seals: first.color, priority: whispers ? Infinity : crack.length }];
    },
  );
  return [...targets, ...seals.sort((a, b) => b.priority - a.priority).slice(0, MOST_SEAL_TARGETS)];
}

function weaponsFor(
  outlook: Outlook,
  doctrine: Doctrine,
  target: Target,
  tints: readonly Tint[],
): WeaponId[] {
  const { weapons } = outlook.view.player;
  const isFatal = weapons[0]?.forecast?.fatal;
  const ready = weapons.filter(({ refusal, forecast }) => !refusal && forecast?.fatal === isFatal);
  const idsOf = (slots: WeaponSlot[]): WeaponId[] => slots.map(({ weapon }) => weapon);
  if (!target.seals) return doctrine.attackers(outlook, idsOf(ready));
  const hasTint = tints.includes(target.seals);
  return idsOf(ready.filter((slot) => sealsAny(slot) || (hasTint && slot.ammo === null)));
}

/** Against the enemy, only the colours near it are worth telling apart. */
function tintsFor({ field, foe }: Outlook, target: Target, tints: readonly Tint[]): readonly Tint[] {
  if (target.seals) return tints.includes(target.seals) ? [target.seals] : tints.slice(0, 1);
  const near = new Set(
    field.crackCells
      .filter((cell) => Math.abs(cellCentre(cell).x - foe.x) < BESIDE_ENEMY)
      .map((cell) => cell.color),
  );
  const ruptureAll = tints.find((tint) => !near.has(tint));
  return tints.filter((tint) => near.has(tint) || tint === ruptureAll);
}

export function* planShot(
  outlook: Outlook,
  phase: PhaseViewOf<'aim'>,
  hand: Hand,
  doctrine: Doctrine,
): Thought<Plan> {
  const { rules, view, battle, persona } = outlook;
  const tints = phase.canChooseTint && persona.crackSense !== 'none' ? TINTS : battle.tints.slice(0, 1);
  const armour = armourToPlanBy(battle);
  const plans: (Plan & { worth: number })[] = [];
  for (const target of targetsOf(outlook, tints)) {
    const elevation = yield* findElevation(outlook, target.at, doctrine.elevations);
    yield;
    const isAtEnemy = target.seals === null;
    for (const weapon of weaponsFor(outlook, doctrine, target, tints)) {
      const aim = aimAlong(outlook, elevation, target.at, weapon);
      const error = hand.powerError(outlook, weapon, isAtEnemy);
      const off = (deviations: number): Aim => erring(outlook, weapon, aim, deviations, error);
      const cost = doctrine.ammunitionCost(outlook, weapon) + rules.weapons[weapon].curse * madnessCost(view);
      for (const tint of tintsFor(outlook, target, tints)) {
        const worthAt = (deviations: number): number => {
          const prediction = foresee(
            outlook,
            weapon,
            off(deviations),
            { ...view.player.charge, tint },
            armour,
          );
          return outcomeWorth(outlook, prediction) + doctrine.sideWorth(outlook, prediction);
        };
        const propose = (at: Aim, worths: number[]): void =>
          void plans.push({ weapon, aim: at, tint, isAtEnemy, worth: sum(worths) / worths.length - cost });
        const leads = doctrine.leads(outlook, weapon);
        const onTarget = worthAt(0);
        yield;
        if (doctrine.dismisses && !leads && plans.some(({ worth }) => worth >= onTarget - cost)) continue;
        const worths: number[] = [];
        for (const deviations of ERRORS) {
          worths.push(deviations === 0 ? onTarget : worthAt(deviations));
          yield;
        }
        propose(aim, worths);
        if (leads) propose(off(SHORT), [worthAt(2 * SHORT), ...worths.slice(0, -1)]);
      }
    }
  }
  const best = maxBy(plans, ({ worth }) => worth);
  if (!best) throw new Error('A Basic Shot at the enemy is always a plan.');
  return best;
}
