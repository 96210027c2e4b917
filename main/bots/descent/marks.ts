// What is worth shooting at in a fight of the Descent, and what a shot's outcome is worth, in points of damage.
import { cellCentre, type Tint } from '@shared/content/cracks';
import { hullCentre } from '@shared/content/field';
import type { Deed } from '@shared/foeView';
import { distance, minBy, sum, type Point } from '@shared/math';
import type { TankView } from '@shared/view';
import { distanceToHull } from '../../sim/artillery/battlefield';
import type { Prediction } from '../../sim/artillery/predict';
import { totalTaken } from '../../sim/artillery/shot';
import { findCracks, type CrackCell } from '../../sim/cracks/graph';
import { surfaceAt } from '../../sim/terrain/terrain';
import { isWhisperDue, whispersTo, type Outlook } from '../player/outlook';
import { slotCost, type Wayfarer } from './stakes';

export type Fighter = Wayfarer & Outlook;

export interface Mark {
  at: Point;
  /** The tank that it is, or is meant to hurt. Null for a crack that is only to be got rid of. */
  foe: TankView | null;
  tint: Tint | null;
}

/** A crack that it would pay to be rid of. */
export interface Nuisance {
  cells: readonly CrackCell[];
  sealed: number;
  ruptured: number;
}

/** A point of the bot's own hull. */
export const HULL = 3;
/** Damage to a part that need not be destroyed. */
const PART = 0.6;
const UNARMED_THREAT = 5;
const CRACK = { aim: 90, ward: 45, deed: 22 };
export const BESIDE = 130;

const deedThreat = (deed: Deed): number =>
  deed.kind === 'fire' ? (deed.damage * Math.sqrt(deed.blasts)) / 2 : UNARMED_THREAT;

/** The hull that it takes in a turn, or is as bad as taking. */
const threatOf = ({ foe }: TankView): number =>
  Math.max(UNARMED_THREAT, sum(foe?.deeds.map(deedThreat) ?? []));

const isPart = ({ foe }: TankView): boolean => typeof foe?.master === 'number';

const foesOf = ({ battle, me }: Fighter): TankView[] =>
  battle.tanks.filter(({ team, health }) => team !== me.team && health > 0);

const isStalling = (fighter: Fighter): boolean =>
  fighter.persona.stalls &&
  fighter.descent.fight?.kind === 'fight' &&
  fighter.battle.pressure < 0.7 &&
  foesOf(fighter).length === 1;

export function nuisancesOf(fighter: Fighter): Nuisance[] {
  const { view, descent, battle, field, persona, me } = fighter;
  const foes = foesOf(fighter);
  const slot = HULL * slotCost(view, descent);
  const meddling = foes.flatMap(
    ({ foe }) => foe?.deeds.flatMap((deed) => ('cellId' in deed ? deed.cellId : [])) ?? [],
  );
  const warding = foes.flatMap(({ foe }) => (foe?.ward && 'tint' in foe.ward ? foe.ward.tint : []));
  const { aim } = battle;
  return findCracks(field.crackCells).flatMap((cells) => {
    const has = (id: string): boolean => cells.some((cell) => cell.id === id);
    const gone =
      CRACK.deed * Number(meddling.some(has)) +
      CRACK.ward * Number(warding.some((tint) => tint === cells[0]?.color));
    const heals =
      persona.crackSense === 'all' &&
      battle.sealRewardsLeft > 0 &&
      cells.length >= view.tuning.seal.rewardCells;
    const sealed =
      gone +
      CRACK.aim * Number(aim?.id === 'seal' && has(aim.cellId)) +
      (heals ? slot + HULL : 0) +
      (isWhisperDue(fighter) && cells.some((cell) => whispersTo(fighter, cell, me)) ? 2 * slot : 0);
    return sealed > 0 ? [{ cells, sealed, ruptured: gone }] : [];
  });
}

/** The few that look best before any shot is tried. */
export function marksOf(fighter: Fighter, nuisances: readonly Nuisance[], tints: readonly Tint[]): Mark[] {
  const { battle, field, persona, me } = fighter;
  const above = (x: number): Point => ({ x, y: surfaceAt(field.terrain, x) });
  const promise = (foe: TankView): number =>
    ((1 - foe.armour.blocked) * threatOf(foe)) / (foe.health + foe.shield + distance(foe, me) / 40);
  const ranked = foesOf(fighter).sort((a, b) => promise(b) - promise(a));
  const foes = new Set([
    ...ranked.slice(0, 1),
    ...ranked.filter((foe) => !isPart(foe)).slice(0, persona.isTactical ? 2 : 1),
  ]);
  const marks: Mark[] = [...foes].map((foe) => ({ at: hullCentre(foe), foe, tint: null }));

  // A boss's weakness is written on the screen, so less sense is needed to go for the crack beneath it.
  const isUndermining = persona.crackSense === 'all' || (persona.crackSense === 'some' && !!battle.boss);
  for (const foe of isUndermining ? [...foes].slice(-1) : []) {
    const beside = minBy(
      field.crackCells.map(cellCentre),
      (cell) => distanceToHull(foe, above(cell.x)) + cell.y - above(cell.x).y,
    );
    if (beside && distanceToHull(foe, beside) < BESIDE && Math.abs(beside.x - foe.x) > BESIDE / 3)
      marks.push({ at: above(beside.x), foe, tint: null });
  }
  const worthOf = ({ cells, sealed, ruptured }: Nuisance): number =>
    tints.some((tint) => tint === cells[0]?.color) ? sealed : ruptured;
  for (const nuisance of nuisances
    .filter(worthOf)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, 2)) {
    const top = minBy(nuisance.cells, (cell) => cellCentre(cell).y - above(cellCentre(cell).x).y);
    if (top) marks.push({ at: above(cellCentre(top).x), foe: null, tint: top.color });
  }
  return marks;
}

export function outcomeWorth(
  fighter: Fighter,
  nuisances: readonly Nuisance[],
  prediction: Prediction,
): number {
  const { battle, me, view } = fighter;
  const { report, shot, after } = prediction;
  if (report.selfDamage >= me.health + me.shield) return -1000;
  let worth = HULL * ((after.bodies[view.player.tank]?.health ?? 0) - me.health) - report.allyDamage;
  battle.tanks.forEach((tank, id) => {
    const [exposure, left] = [shot.exposures[id], after.bodies[id]];
    if (tank.team === me.team || tank.health === 0 || !exposure || !left) return;
    const kill = left.lostTo ? HULL * threatOf(tank) : 0;
    const hobbled = left.conditions.length > tank.conditions.length ? threatOf(tank) : 0;
    if (isStalling(fighter)) worth -= totalTaken(exposure) / 10 + 3 * kill;
    else worth += totalTaken(exposure) * (isPart(tank) ? PART : 1) + kill + hobbled;
  });
  for (const { cells, sealed, ruptured } of nuisances)
    if (!after.crackCells.some((cell) => cell === cells[0]))
      worth += shot.sealed.length > 0 && shot.charge.tint === cells[0]?.color ? sealed : ruptured;
  return worth;
}
