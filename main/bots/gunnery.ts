// Choosing a shot: weapon, target and tint.
import type { Aim } from '@shared/ballistics';
import { cellCentre, TINTS, type Tint } from '@shared/content/cracks';
import { hullCentre, MAX_POWER } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { distance, maxBy, minBy, sum, type Point } from '@shared/math';
import type { PhaseViewOf } from '@shared/view';
import { nudge } from '../sim/ai/gunner';
import { angleTowards, solvePower } from '../sim/ai/solver';
import { predictShot, type Prediction } from '../sim/artillery/predict';
import { findCracks } from '../sim/cracks/graph';
import { surfaceAt } from '../sim/terrain/terrain';
import type { Hand } from './hand';
import { isStalling, isWhisperDue, whispersTo, type Outlook } from './outlook';
import { ammunitionCost, madnessCost, outcomeWorth } from './worth';

export interface Plan {
  weapon: WeaponId;
  aim: Aim;
  tint: Tint | null;
  isAtEnemy: boolean;
  worth: number;
}

interface Target {
  at: Point;
  /** The colour of the crack that it means to seal; null for a shot at the enemy. */
  seals: Tint | null;
}

const ELEVATIONS = [50, 58, 66, 74, 82];
const ON_TARGET = 40;
/** Three equally likely errors with a normal spread, in standard deviations. */
const ERRORS = [-1.2, 0, 1.2];
const BESIDE_ENEMY = 130;
const MOST_SEAL_TARGETS = 3;

type AimPhase = PhaseViewOf<'aim'>;

function foresee(
  { rules, view, battle, field }: Outlook,
  weapon: WeaponId,
  aim: Aim,
  tint: Tint | null,
): Prediction {
  const { tank, charge } = view.player;
  const armour = battle.tanks.map((each) => ({ ...each.armour, hasParachute: false }));
  return predictShot(rules, field, { owner: tank, weapon, aim, charge: { ...charge, tint }, armour });
}

function aimAlong({ rules, me, field }: Outlook, elevation: number, target: Point, weapon: WeaponId): Aim {
  const angle = angleTowards(me, target, elevation);
  const power = solvePower(me, angle, target, field.wind * rules.weapons[weapon].windage) ?? MAX_POWER;
  return { angle, power: Math.min(MAX_POWER, power) };
}

/** The lowest arc that clears the ground in between, with room for a shot that falls a little short. */
function clearElevation(outlook: Outlook, target: Point): number {
  const bare = { ...outlook, field: { ...outlook.field, crackCells: [] } };
  const misses: { elevation: number; miss: number }[] = [];
  for (const elevation of ELEVATIONS) {
    const aim = nudge(aimAlong(outlook, elevation, target, 'basic'), 0, -0.5);
    const { impact } = foresee(bare, 'tracer', aim, null).shot;
    const miss = impact ? distance(impact, target) : Infinity;
    if (miss <= ON_TARGET) return elevation;
    misses.push({ elevation, miss });
  }
  return minBy(misses, ({ miss }) => miss)?.elevation ?? 45;
}

function targetsOf(outlook: Outlook, tints: readonly Tint[]): Target[] {
  const { persona, battle, field, me, foe } = outlook;
  const above = (x: number): Point => ({ x, y: surfaceAt(field.terrain, x) });
  const targets: Target[] = [{ at: hullCentre(foe), seals: null }];
  if (isStalling(outlook)) targets.push({ at: above(foe.x - 45), seals: null });
  const seesAll = persona.crackSense === 'all';

  const beside = minBy(field.crackCells.map(cellCentre), (cell) => distance(cell, hullCentre(foe)));
  if (seesAll && beside && distance(beside, foe) < BESIDE_ENEMY)
    targets.push({ at: above(beside.x), seals: null });

  const hasSealant = outlook.view.player.weapons.some(({ weapon }) => weapon === 'sealant');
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

function weaponsFor({ rules, view, persona }: Outlook, target: Target, tints: readonly Tint[]): WeaponId[] {
  const isFatal = view.player.weapons[0]?.forecast?.fatal;
  const ready = view.player.weapons
    .filter(({ refusal, forecast }) => !refusal && forecast?.fatal === isFatal)
    .map(({ weapon }) => weapon);
  if (target.seals)
    return ready.filter(
      (weapon) => weapon === 'sealant' || (weapon === 'basic' && tints.some((tint) => tint === target.seals)),
    );
  const harmful = ready.filter((weapon) => rules.weapons[weapon].damage > 0 && weapon !== 'beam');
  if (persona.isTactical) return harmful;
  // Others reach for the biggest thing that they have, or else the free one.
  return [...new Set([maxBy(harmful, (weapon) => rules.weapons[weapon].price) ?? 'basic', 'basic'] as const)];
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

export function planShot(outlook: Outlook, phase: AimPhase, hand: Hand): Plan {
  const { rules, view, battle, persona } = outlook;
  const tints = phase.canChooseTint && persona.crackSense !== 'none' ? TINTS : battle.tints.slice(0, 1);
  const plans: Plan[] = [];
  for (const target of targetsOf(outlook, tints)) {
    const elevation = clearElevation(outlook, target.at);
    const isAtEnemy = target.seals === null;
    for (const weapon of weaponsFor(outlook, target, tints)) {
      const aim = aimAlong(outlook, elevation, target.at, weapon);
      const spread = aim.power * hand.powerError(outlook, weapon, isAtEnemy);
      const cost =
        (persona.isTactical ? ammunitionCost(outlook, weapon) : 0) +
        rules.weapons[weapon].curse * madnessCost(view);
      for (const tint of tintsFor(outlook, target, tints)) {
        const worths = ERRORS.map((error) =>
          outcomeWorth(outlook, foresee(outlook, weapon, nudge(aim, 0, error * spread), tint)),
        );
        plans.push({ weapon, aim, tint, isAtEnemy, worth: sum(worths) / worths.length - cost });
      }
    }
  }
  const best = maxBy(plans, ({ worth }) => worth);
  if (!best) throw new Error('A Basic Shot at the enemy is always a plan.');
  return best;
}
