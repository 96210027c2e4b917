// What goes off, or works on a mind, without being fired.
import type { FieldObject } from '@shared/content/objects';
import { maxBy } from '@shared/math';
import { distanceToHull } from '../artillery/battlefield';
import { plainCharge } from '../artillery/charge';
import { ruptureCracks } from '../artillery/crackEffects';
import { disturbObjects } from '../artillery/objects';
import { createShot, strikeOf, type Shot, type Strike } from '../artillery/shot';
import { isAlive } from '../artillery/sides';
import { findCracks } from '../cracks/graph';
import { whisperingCellIds } from '../cracks/whisper';
import { armourOf } from '../model/armour';
import { madden } from '../model/condition';
import { ask } from '../model/effect';
import { pressureOf, type Actor, type Play } from '../model/play';

export function beginUnfiredShot(
  play: Play,
  source: Partial<Pick<Shot, 'owner' | 'weapon' | 'hazard'>> = {},
): Strike {
  const { rules, state, battle, events } = play;
  const firing = {
    owner: null,
    weapon: rules.sidearm,
    charge: plainCharge(rules.tuning),
    armour: armourOf(play),
  };
  const shot = { ...createShot(battle, firing), ...source };
  state.phase = { kind: 'shot', shot };
  return strikeOf(rules, battle, shot, events);
}

/** Sets off one mine that a tank is near, for whoever laid it, and says whether there was one. */
export function tripMine(play: Play): boolean {
  const { battle } = play;
  for (const mine of battle.objects) {
    if (
      mine.kind !== 'mine' ||
      !battle.bodies.some((body) => isAlive(body) && distanceToHull(body, mine) <= mine.reach)
    )
      continue;
    battle.agenda.unshift({ do: 'mines' });
    disturbObjects(
      beginUnfiredShot(play, { owner: mine.owner, weapon: mine.weapon }),
      (object) => object === mine,
    );
    return true;
  }
  return false;
}

export function ageWells({ battle }: Play): void {
  battle.objects = battle.objects.flatMap((object): FieldObject[] => {
    if (object.kind !== 'well') return [object];
    return object.exchangesLeft > 0 ? [{ ...object, exchangesLeft: object.exchangesLeft - 1 }] : [];
  });
}

export const cellsWhisperingTo = ({ rules, battle, tank }: Actor): string[] =>
  tank.conditions.includes('warded')
    ? []
    : whisperingCellIds(battle.crackCells, tank, rules.tuning.whisperReach);

/** Whether a crack that was in reach when the turn began still is. */
export function isWhisperDue(actor: Actor): boolean {
  const { whisperingIds } = actor.bout.turn;
  return whisperingIds.length > 0 && cellsWhisperingTo(actor).some((id) => whisperingIds.includes(id));
}

export function whisper(actor: Actor): void {
  if (isWhisperDue(actor)) madden(actor, 1, 'whisper');
}

export const isOverloaded = (play: Play): boolean =>
  pressureOf(play) >= 1 && ask(play, null, 'overloads', true);

/** Returns true if it has set a crack off. */
export function overload(actor: Actor): boolean {
  const { battle, events } = actor;
  if (!isOverloaded(actor)) return false;
  events.push({ type: 'overloaded' });
  madden(actor, 1, 'overload');
  const largest = maxBy(findCracks(battle.crackCells), (crack) => crack.length);
  if (!largest) return false;
  ruptureCracks(beginUnfiredShot(actor), (cell) => cell === largest[0]);
  return true;
}
